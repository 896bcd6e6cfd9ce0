#pragma once

#include "engine/core/error.h"

#include <functional>
#include <optional>

namespace arenascope {

using Words = std::vector<std::string>;

/// One part of a request, as a flag, or as a positional argument if its name has no dashes.
struct Field {
    enum class Count { Optional, Required, Repeatable };

    /// Both refer to the request.
    struct Access {
        /// Takes one value as it was typed. An error is wrong usage.
        std::function<Status(const std::string&)> read;
        /// The values that `read` would make the same of. A switch that is on has an empty one.
        std::function<Words()> write;
    };

    std::string name;
    std::string value; ///< What the help calls the value. A flag with none is a switch.
    std::string help;
    Access access;
    Count count = Count::Optional;

    bool isPositional() const { return !name.starts_with('-'); }
    bool isSwitch() const { return !isPositional() && value.empty(); }
};

/// How a type is typed. What `write` gives, `parse` takes back exactly.
template <class T>
struct Syntax {
    Result<T> (*parse)(std::string_view);
    std::string (*write)(const T&);
};

/// For a `T`, or an optional one.
template <class Target, class T>
Field::Access valueAt(Target& target, Syntax<T> syntax) {
    return {[&target, syntax](const std::string& text) -> Status {
                target = TRY(syntax.parse(text));
                return {};
            },
            [&target, syntax] {
                const std::optional<T> value = target;
                return value ? Words{syntax.write(*value)} : Words();
            }};
}

/// For a name or a path, which may not be empty.
Field::Access textAt(std::string& target);
/// For one that may be given again and again.
Field::Access textsAt(Words& target);
Field::Access switchAt(bool& target, bool whenGiven = true);

} // namespace arenascope
