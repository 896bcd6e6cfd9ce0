#pragma once

#include <concepts>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

// nlohmann's `get` casts any number to an integer, be it 1.5, 1e300 or -1. These throw instead, as
// it does for a value of another type.

namespace arenascope {

template <std::integral T, class Json>
T integerFrom(const Json& json) {
    const bool fits =
        json.is_number_unsigned()
            ? std::in_range<T>(json.template get<std::uint64_t>())
            : json.is_number_integer() && std::in_range<T>(json.template get<std::int64_t>());
    if (!fits)
        throw Json::out_of_range::create(406, "not a whole number in range: " + json.dump(), &json);
    return json.template get<T>();
}

template <std::integral T, class Json>
std::vector<T> integersFrom(const Json& list) {
    std::vector<T> numbers;
    numbers.reserve(list.size());
    for (const Json& item : list.template get_ref<const typename Json::array_t&>())
        numbers.push_back(integerFrom<T>(item));
    return numbers;
}

template <std::integral T, class Json>
std::map<std::string, T> namedIntegersFrom(const Json& object) {
    std::map<std::string, T> numbers;
    for (const auto& [name, item] : object.template get_ref<const typename Json::object_t&>())
        numbers[name] = integerFrom<T>(item);
    return numbers;
}

} // namespace arenascope
