#pragma once

#include "engine/core/message.h"

#include <tl/expected.hpp>

#include <array>
#include <utility>

namespace arenascope {

enum class ErrorKind {
    Invalid,     ///< The input is wrong.
    Unsupported, ///< The input may be right, but we cannot handle it.
    OverLimit,   ///< Too large for a limit or for this machine.
    System,      ///< A file or a device failed.
    Cancelled,
};

struct Error {
    ErrorKind kind = ErrorKind::Invalid;
    Message message;
    std::string file;          ///< Empty where no file is at fault.
    std::string node;          ///< Empty where no node is at fault.
    std::vector<Error> causes; ///< Listed under the message, where there are several faults.

    /// "FILE: node NAME: message", with one more line for each cause.
    Message described() const;
    std::string text() const;
};

template <class T>
using Result = tl::expected<T, Error>;
using Status = Result<void>;
using Failure = tl::unexpected<Error>;

template <class... Arguments>
Failure invalid(MessageTemplate<sizeof...(Arguments)> pattern, const Arguments&... arguments) {
    return Failure(Error{ErrorKind::Invalid, Message(pattern, arguments...)});
}

template <class... Arguments>
Failure unsupported(MessageTemplate<sizeof...(Arguments)> pattern, const Arguments&... arguments) {
    return Failure(Error{ErrorKind::Unsupported, Message(pattern, arguments...)});
}

template <class... Arguments>
Failure overLimit(MessageTemplate<sizeof...(Arguments)> pattern, const Arguments&... arguments) {
    return Failure(Error{ErrorKind::OverLimit, Message(pattern, arguments...)});
}

template <class... Arguments>
Failure systemFailure(MessageTemplate<sizeof...(Arguments)> pattern,
                      const Arguments&... arguments) {
    return Failure(Error{ErrorKind::System, Message(pattern, arguments...)});
}

Failure cancelled();

/// The system's reason for an `errno`, as an argument of a message.
inline std::error_code systemReason(int number) {
    return {number, std::generic_category()};
}

/// Names the file at fault, unless the error already names one.
template <class T>
Result<T> inFile(std::string_view file, Result<T> result) {
    if (!result && result.error().file.empty())
        result.error().file = file;
    return result;
}

/// Names the node at fault, unless the error already names one.
template <class T>
Result<T> atNode(std::string_view node, Result<T> result) {
    if (!result && result.error().node.empty())
        result.error().node = node;
    return result;
}

/// An error inside a run, where nothing may allocate.
struct RunError {
    ErrorKind kind = ErrorKind::Invalid;
    const char* pattern = "";
    std::array<std::int64_t, 4> arguments{};
    std::string_view node; ///< Points into the Program.
    /// Texts that are never freed, such as a library's name for an error. They fill the first
    /// placeholders, and `arguments` the rest.
    std::array<const char*, 2> words{};

    /// Implicit, so that TRY passes a run's error out of a function that returns a Result.
    operator Error() const;
};

using RunStatus = tl::expected<void, RunError>;

template <std::integral... Arguments>
tl::unexpected<RunError> runFailure(MessageTemplate<sizeof...(Arguments)> pattern,
                                    Arguments... arguments) noexcept {
    return tl::unexpected<RunError>(
        {ErrorKind::Invalid, pattern.text, {static_cast<std::int64_t>(arguments)...}});
}

tl::unexpected<RunError> runCancelled() noexcept;

namespace detail {
template <class T, class E>
T takeValue(tl::expected<T, E>& result) {
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// Converts to the failure of whichever Result the enclosing function returns.
template <class E>
struct Propagated {
    E error;
    template <class T, class Other>
    operator tl::expected<T, Other>() && {
        return tl::unexpected<Other>(std::move(error));
    }
};
template <class E>
Propagated<E> propagate(E& error) {
    return {std::move(error)};
}
} // namespace detail

} // namespace arenascope

#define ARENASCOPE_JOIN_(a, b) a##b
#define ARENASCOPE_JOIN(a, b) ARENASCOPE_JOIN_(a, b)
#define ARENASCOPE_TRY_AS(result, ...)                                                             \
    __extension__({                                                                                \
        auto result = (__VA_ARGS__); /* NOLINT(bugprone-macro-parentheses) */                      \
        if (!(result)) [[unlikely]]                                                                \
            return ::arenascope::detail::propagate((result).error());                              \
        ::arenascope::detail::takeValue(result);                                                   \
    })

/// Gives a Result's value, or returns its error from the enclosing function.
/// Keep it out of braced initialisers: GCC leaks the members built before an early return.
#define TRY(...) ARENASCOPE_TRY_AS(ARENASCOPE_JOIN(tried, __COUNTER__), __VA_ARGS__)
