#pragma once

#include "engine/measure/machine.h"

#include <nlohmann/json.hpp>

namespace arenascope::cli {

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

Json shapeJson(const Shape& shape);
Json fallbacksJson(std::span<const Fallback> fallbacks);
Json machineJson(const Machine& machine);

/// What every command's object starts with: the schema's version, and the model if there is one.
Json startReport(const Model* model = nullptr);

/// Bytes that are not UTF-8 become U+FFFD. A negative `indent` gives one line.
std::string jsonText(const Json& json, int indent);
void printJson(const Json& report);

} // namespace arenascope::cli
