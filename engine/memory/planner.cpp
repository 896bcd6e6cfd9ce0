#include "engine/memory/planner.h"

#include "engine/memory/compaction.h"
#include "engine/memory/occupancy.h"
#include "engine/memory/plan_checker.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <tuple>

namespace arenascope {
namespace {

/// Shared between the requests: up to 2,000 of them, the search for a gap is exhaustive.
constexpr std::size_t kGapSearchBudget = 4'000'000;
constexpr std::size_t kLeastSearchDepth = 32;

/// Every later sum is at most this one, so no other needs checking.
Result<std::uint64_t> totalBytes(std::span<const BufferRequest> requests) {
    std::uint64_t total = 0;
    for (std::size_t i = 0; i < requests.size(); ++i) {
        if (requests[i].first > requests[i].last)
            return invalid("buffer {} ends at step {}, before it starts at step {}", i,
                           requests[i].last, requests[i].first);
        if (__builtin_add_overflow(total, requests[i].size, &total))
            return overLimit("the buffers' sizes add up to more than 64 bits can hold");
    }
    return total;
}

struct Timeline {
    std::size_t moments = 0;
    std::vector<Block> blocks; ///< One for each request.
};

/// Two buffers meet only if both are alive at the last start before one of them ends, so only those
/// steps need a moment.
Timeline compressTime(std::span<const BufferRequest> requests) {
    std::vector<std::int64_t> starts(requests.size());
    std::ranges::transform(requests, starts.begin(), &BufferRequest::first);
    std::ranges::sort(starts);

    std::vector<std::int64_t> steps(requests.size());
    std::ranges::transform(requests, steps.begin(), [&](const BufferRequest& request) {
        return *std::prev(std::ranges::upper_bound(starts, request.last));
    });
    std::ranges::sort(steps);
    steps.erase(std::ranges::unique(steps).begin(), steps.end());

    Timeline timeline{.moments = steps.size()};
    for (const auto& [size, first, last] : requests) {
        const std::size_t begin = std::ranges::lower_bound(steps, first) - steps.begin();
        const std::size_t end = std::ranges::upper_bound(steps, last) - steps.begin();
        timeline.blocks.push_back({{begin, end}, size});
    }
    return timeline;
}

std::uint64_t mostAlive(const Timeline& timeline) {
    // The changes wrap around, and their running sum wraps back.
    std::vector<std::uint64_t> alive(timeline.moments + 1);
    for (const Block& block : timeline.blocks) {
        alive[block.lifetime.begin] += block.size;
        alive[block.lifetime.end] -= block.size;
    }
    std::partial_sum(alive.begin(), alive.end(), alive.begin());
    return std::ranges::max(alive);
}

std::vector<std::size_t> largestFirst(std::span<const BufferRequest> requests) {
    std::vector<std::size_t> order(requests.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](std::size_t a, std::size_t b) {
        return std::tie(requests[b].size, requests[a].first, a) <
               std::tie(requests[a].size, requests[b].first, b);
    });
    return order;
}

/// The start of the smallest gap that holds `size`, or else the top of what is taken.
std::uint64_t bestFit(std::span<const AddressRange> taken, std::uint64_t size) {
    std::optional<AddressRange> best;
    std::uint64_t top = 0;
    for (const AddressRange& range : taken) {
        const std::uint64_t gap = range.begin - std::min(top, range.begin);
        if (gap >= size && (!best || gap < best->end - best->begin))
            best = {top, range.begin};
        top = std::max(top, range.end);
    }
    return best ? best->begin : top;
}

void placeInOrder(Timeline& timeline, std::span<const std::size_t> order) {
    Occupancy occupancy(timeline.moments,
                        std::max(kGapSearchBudget / (order.size() + 1), kLeastSearchDepth));
    for (const std::size_t i : order) {
        auto& [lifetime, size, offset] = timeline.blocks[i];
        if (size == 0)
            continue;
        offset = bestFit(occupancy.takenDuring(lifetime), size);
        occupancy.take(lifetime, {offset, offset + size});
    }
}

} // namespace

Result<MemoryPlan> planMemory(std::span<const BufferRequest> requests, PlanEffort effort) {
    MemoryPlan plan;
    plan.noReuseBytes = TRY(totalBytes(requests));
    Timeline timeline = compressTime(requests);
    plan.lowerBoundBytes = mostAlive(timeline);
    placeInOrder(timeline, largestFirst(requests));
    compact(timeline.blocks, plan.lowerBoundBytes, static_cast<std::int64_t>(effort));
    for (const Block& block : timeline.blocks) {
        plan.offsets.push_back(block.offset);
        plan.arenaBytes = std::max(plan.arenaBytes, block.offset + block.size);
    }
    TRY(checkPlan(requests, plan));
    return plan;
}

} // namespace arenascope
