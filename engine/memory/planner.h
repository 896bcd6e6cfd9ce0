#pragma once

#include "engine/core/error.h"

#include <span>
#include <vector>

namespace arenascope {

/// Bytes that are needed from step `first` to step `last`, both included.
struct BufferRequest {
    std::uint64_t size = 0;
    std::int64_t first = 0;
    std::int64_t last = 0;
};

struct MemoryPlan {
    std::vector<std::uint64_t> offsets; ///< One for each request.
    std::uint64_t arenaBytes = 0;
    std::uint64_t lowerBoundBytes = 0; ///< The most that is alive during one step.
    std::uint64_t noReuseBytes = 0;
};

/// A pure function: the same requests give the same plan, which has passed `checkPlan`. Offsets
/// are sums of sizes, so they keep any alignment that all the sizes have.
Result<MemoryPlan> planMemory(std::span<const BufferRequest> requests);

} // namespace arenascope
