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

/// How long to search for a smaller arena than placing the largest buffer first gives. It counts
/// steps, never time, so that a plan is the same on every machine. Reaching the lower bound ends
/// the search.
enum class PlanEffort : std::int64_t {
    Greedy = 0,
    Quick = 100'000'000,     ///< At most about a tenth of a second.
    Thorough = 4'000'000'000 ///< At most about five seconds.
};

/// A pure function: the same arguments give the same plan, which has passed `checkPlan`. Offsets
/// are sums of sizes, so they keep any alignment that all the sizes have.
Result<MemoryPlan> planMemory(std::span<const BufferRequest> requests,
                              PlanEffort effort = PlanEffort::Quick);

} // namespace arenascope
