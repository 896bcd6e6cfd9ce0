#pragma once

#include <cstdlib>

namespace arenascope::fuzz {

/// ARENASCOPE_FUZZ_SCALE=100 makes each of these tests a hundred times as long.
inline long scaledRounds(long usual) {
    const char* scale = std::getenv("ARENASCOPE_FUZZ_SCALE"); // NOLINT(concurrency-mt-unsafe)
    return scale != nullptr ? usual * std::strtol(scale, nullptr, 10) : usual;
}

} // namespace arenascope::fuzz
