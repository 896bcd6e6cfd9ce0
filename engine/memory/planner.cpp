#include "engine/memory/planner.h"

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
    std::vector<MomentRange> lifetimes;
};

/// Two buffers meet only if one is alive when the other starts, so only starts need a moment.
Timeline compressTime(std::span<const BufferRequest> requests) {
    std::vector<std::int64_t> starts(requests.size());
    std::ranges::transform(requests, starts.begin(), &BufferRequest::first);
    std::ranges::sort(starts);
    starts.erase(std::ranges::unique(starts).begin(), starts.end());

    const auto startsUpTo = [&](std::int64_t step) {
        return static_cast<std::size_t>(std::ranges::upper_bound(starts, step) - starts.begin());
    };
    Timeline timeline{.moments = starts.size()};
    for (const BufferRequest& request : requests)
        timeline.lifetimes.push_back({startsUpTo(request.first) - 1, startsUpTo(request.last)});
    return timeline;
}

std::uint64_t mostAlive(std::span<const BufferRequest> requests, const Timeline& timeline) {
    // The changes wrap around, and their running sum wraps back.
    std::vector<std::uint64_t> alive(timeline.moments + 1);
    for (std::size_t i = 0; i < requests.size(); ++i) {
        alive[timeline.lifetimes[i].begin] += requests[i].size;
        alive[timeline.lifetimes[i].end] -= requests[i].size;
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

/// Places the buffers one by one in `order`, and sets the plan's offsets and size.
void placeInOrder(std::span<const BufferRequest> requests, const Timeline& timeline,
                  std::span<const std::size_t> order, MemoryPlan& plan) {
    Occupancy occupancy(timeline.moments,
                        std::max(kGapSearchBudget / (requests.size() + 1), kLeastSearchDepth));
    plan.offsets.assign(requests.size(), 0);
    for (const std::size_t i : order) {
        const std::uint64_t size = requests[i].size;
        if (size == 0)
            continue;
        const std::uint64_t offset = bestFit(occupancy.takenDuring(timeline.lifetimes[i]), size);
        occupancy.take(timeline.lifetimes[i], {offset, offset + size});
        plan.offsets[i] = offset;
        plan.arenaBytes = std::max(plan.arenaBytes, offset + size);
    }
}

} // namespace

Result<MemoryPlan> planMemory(std::span<const BufferRequest> requests) {
    MemoryPlan plan;
    plan.noReuseBytes = TRY(totalBytes(requests));
    const Timeline timeline = compressTime(requests);
    plan.lowerBoundBytes = mostAlive(requests, timeline);
    placeInOrder(requests, timeline, largestFirst(requests), plan);
    TRY(checkPlan(requests, plan));
    return plan;
}

} // namespace arenascope
