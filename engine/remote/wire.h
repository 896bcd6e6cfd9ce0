#pragma once

#include "engine/core/json_integers.h"
#include "engine/tables/stored_json.h"

#include <cmath>

// Values as they travel to another machine, and as a project stores them. A struct is an object
// with its fields' names, so renaming a stored field needs a new version of the project file. A
// field that is missing keeps its default.

/// Names all the fields of a struct, in order. It fails to compile once the struct gains one.
#define ARENASCOPE_WIRE_FIELDS(Type, ...)                                                          \
    inline auto wireFields(std::same_as<Type> auto& whole) {                                       \
        auto& [__VA_ARGS__] = whole;                                                               \
        return WireFields{#__VA_ARGS__, std::tie(__VA_ARGS__)};                                    \
    }
/// Names some of them, each as `it.field`.
#define ARENASCOPE_WIRE_SOME_FIELDS(Type, ...)                                                     \
    inline auto wireFields(std::same_as<Type> auto& it) {                                          \
        return WireFields{#__VA_ARGS__, std::tie(__VA_ARGS__)};                                    \
    }
#define ARENASCOPE_WIRE_ENUM(Type, last)                                                           \
    constexpr Type wireLast(Type) {                                                                \
        return Type::last;                                                                         \
    }

namespace arenascope {

template <class Tuple>
struct WireFields {
    std::string_view names; ///< With commas between them.
    Tuple values;

    /// Calls `visit(name, value)` for each.
    void forEach(const auto& visit) const {
        std::string_view rest = names;
        const auto nextName = [&rest] {
            const std::string_view name = rest.substr(0, rest.find(','));
            rest.remove_prefix(std::min(name.size() + 1, rest.size()));
            return std::string(name.substr(name.find_last_of(" .") + 1));
        };
        std::apply([&](auto&... value) { (visit(nextName(), value), ...); }, values);
    }
};
template <class Tuple>
WireFields(const char*, Tuple) -> WireFields<Tuple>;

/// Set for a struct whose numbers may be negative.
template <class T>
inline constexpr bool kIsSignedOnWire = false;

ARENASCOPE_WIRE_ENUM(ErrorKind, Cancelled)
ARENASCOPE_WIRE_FIELDS(Error, kind, message, file, node, causes)

/// Any other number on the wire is a size, a time or a share. Held within these, no ratio of two
/// overflows. The largest stands for infinity.
inline constexpr double kLargestOnWire = 1e18;
inline constexpr double kSmallestOnWire = 1e-18;

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept TupleLike = requires { sizeof(std::tuple_size<T>); };

template <class T>
Json toWire(const T& value) {
    if constexpr (std::same_as<T, Message>) {
        return messageJson(value);
    } else if constexpr (std::same_as<T, double>) {
        return value < kLargestOnWire ? value : kLargestOnWire;
    } else if constexpr (std::integral<T> || std::same_as<T, std::string>) {
        return value;
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<int>(value);
    } else if constexpr (Optional<T>) {
        return value ? toWire(*value) : Json();
    } else if constexpr (std::ranges::range<T>) {
        return arrayOf(value, [](const auto& item) { return toWire(item); });
    } else if constexpr (TupleLike<T>) {
        return std::apply([](const auto&... part) { return Json::array({toWire(part)...}); },
                          value);
    } else {
        Json object = Json::object();
        wireFields(const_cast<T&>(value)) // NOLINT(*-const-cast): it only reads.
            .forEach(
                [&](const std::string& name, const auto& field) { object[name] = toWire(field); });
        return object;
    }
}

/// It throws as nlohmann's accessors do.
template <class T, bool kSigned = kIsSignedOnWire<T>>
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
        value = (kSigned ? std::abs(value) : value) < kSmallestOnWire
                    ? 0
                    : std::clamp(value, -kLargestOnWire, kLargestOnWire);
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
    } else if constexpr (TupleLike<T>) {
        std::apply(fill, value);
    } else {
        const auto& object = json.get_ref<const Json::object_t&>();
        wireFields(value).forEach([&]<class Field>(const std::string& name, Field& field) {
            constexpr bool kMayBeNegative = kSigned || kIsSignedOnWire<Field>;
            if (const auto found = object.find(name); found != object.end())
                field = fromWire<Field, kMayBeNegative>(found->second);
        });
    }
    return value;
}

} // namespace arenascope
