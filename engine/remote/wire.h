#pragma once

#include "engine/core/json_integers.h"
#include "engine/tables/stored_json.h"

#include <cmath>

// Values as they travel. Both ends have the same version, so a struct is a list of its fields.

/// Names all the fields of a struct, in order. It fails to compile once the struct gains one.
#define ARENASCOPE_WIRE_FIELDS(Type, ...)                                                          \
    inline auto wireFields(std::same_as<Type> auto& value) {                                       \
        auto& [__VA_ARGS__] = value;                                                               \
        return std::tie(__VA_ARGS__);                                                              \
    }
#define ARENASCOPE_WIRE_ENUM(Type, last)                                                           \
    constexpr Type wireLast(Type) {                                                                \
        return Type::last;                                                                         \
    }

namespace arenascope {

ARENASCOPE_WIRE_ENUM(ErrorKind, Cancelled)
ARENASCOPE_WIRE_FIELDS(Error, kind, message, file, node, causes)

/// Every number on the wire is a size, a time or a share. Held within these, no ratio of two
/// overflows. The largest stands for infinity.
inline constexpr double kLargestOnWire = 1e18;
inline constexpr double kSmallestOnWire = 1e-18;

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

template <class T>
Json toWire(const T& value) {
    if constexpr (std::same_as<T, Message>)
        return messageJson(value);
    else if constexpr (std::same_as<T, double>)
        return value < kLargestOnWire ? value : kLargestOnWire;
    else if constexpr (std::integral<T> || std::same_as<T, std::string>)
        return value;
    else if constexpr (std::is_enum_v<T>)
        return static_cast<int>(value);
    else if constexpr (Optional<T>)
        return value ? toWire(*value) : Json();
    else if constexpr (std::ranges::range<T>)
        return arrayOf(value, [](const auto& item) { return toWire(item); });
    else if constexpr (requires { std::tuple_size<T>::value; })
        return std::apply([](const auto&... part) { return Json::array({toWire(part)...}); },
                          value);
    else
        return toWire(wireFields(const_cast<T&>(value))); // NOLINT(*-const-cast): it only reads.
}

/// It throws as nlohmann's accessors do.
template <class T>
T fromWire(const Json& json) {
    const auto fill = [&json](auto&... part) {
        std::size_t index = 0;
        ((part = fromWire<std::remove_cvref_t<decltype(part)>>(json.at(index++))), ...);
    };
    T value{};
    if constexpr (std::same_as<T, Message>) {
        value = messageFrom(json);
    } else if constexpr (std::same_as<T, double>) {
        value = json.get<double>();
        value = value < kSmallestOnWire ? 0 : std::min(value, kLargestOnWire);
    } else if constexpr (std::same_as<T, bool> || std::same_as<T, std::string>) {
        value = json.get<T>();
    } else if constexpr (std::integral<T>) {
        value = integerFrom<T>(json);
    } else if constexpr (std::is_enum_v<T>) {
        if (integerFrom<unsigned>(json) > static_cast<unsigned>(wireLast(value)))
            throw Json::out_of_range::create(406, "an unknown kind: " + json.dump(), &json);
        value = static_cast<T>(integerFrom<unsigned>(json));
    } else if constexpr (Optional<T>) {
        if (!json.is_null())
            value = fromWire<typename T::value_type>(json);
    } else if constexpr (requires { typename T::mapped_type; }) {
        for (const Json& item : json.get_ref<const Json::array_t&>())
            value.insert(fromWire<std::pair<typename T::key_type, typename T::mapped_type>>(item));
    } else if constexpr (std::ranges::range<T>) {
        for (const Json& item : json.get_ref<const Json::array_t&>())
            value.push_back(fromWire<typename T::value_type>(item));
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        std::apply(fill, value);
    } else {
        std::apply(fill, wireFields(value));
    }
    return value;
}

} // namespace arenascope
