#pragma once

#include "engine/core/error.h"

#include <gmock/gmock.h>

#include <stdexcept>

namespace arenascope::test {

/// The value of a result that must succeed. An error ends the test, with its text.
template <class T, class E>
T must(tl::expected<T, E> result) {
    if (!result)
        throw std::runtime_error(Error(result.error()).text());
    return detail::takeValue(result);
}

/// The text of a result's error, for matching.
template <class T, class E>
std::string errorOf(const tl::expected<T, E>& result) {
    return result ? "(no error)" : Error(result.error()).text();
}

} // namespace arenascope::test
