#pragma once

#include "engine/core/error.h"

#include <optional>

namespace arenascope {

/// While this lives, it limits what this thread allocates for trial runs: those that a compilation
/// makes to find a shape or to check a rewrite, long before there is a plan to hold to the limit.
class MemoryLimit {
public:
    /// With no `bytes`, the enclosing limit stays, or else the memory that is available.
    explicit MemoryLimit(std::optional<std::size_t> bytes);
    MemoryLimit(const MemoryLimit&) = delete;
    MemoryLimit& operator=(const MemoryLimit&) = delete;
    ~MemoryLimit();

    static std::size_t bytes();
    /// To be asked before the memory is allocated.
    static Status admit(std::size_t needed);

private:
    std::optional<std::size_t> outer_;
};

} // namespace arenascope
