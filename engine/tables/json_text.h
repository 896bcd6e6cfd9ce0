#pragma once

#include <nlohmann/json.hpp>

#include <optional>

namespace arenascope {

using Json = nlohmann::ordered_json;

template <class T>
Json orNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

/// An array, also when there are no `items`.
template <class Items, class Convert>
Json arrayOf(const Items& items, const Convert& convert) {
    Json array = Json::array();
    for (const auto& item : items)
        array.push_back(convert(item));
    return array;
}

/// Bytes that are not UTF-8 become U+FFFD. A negative `indent` gives one line.
inline std::string jsonText(const Json& json, int indent) {
    // ASCII only, so that no name can carry a C1 control character to a terminal.
    return json.dump(indent, ' ', true, Json::error_handler_t::replace) + '\n';
}

} // namespace arenascope
