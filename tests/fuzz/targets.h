#pragma once

#include "tests/fuzz/mutation.h"

#include <span>
#include <vector>

namespace arenascope::fuzz {

struct Target {
    std::string_view name;
    /// Says whether the input was accepted. A fault ends the process, or throws.
    bool (*run)(std::string_view input);
    std::vector<std::string> (*seeds)();
    Mutation mutate;
};

std::span<const Target> targets();

} // namespace arenascope::fuzz
