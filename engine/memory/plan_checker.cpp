#include "engine/memory/plan_checker.h"

#include <algorithm>
#include <map>

namespace arenascope {

Status checkPlan(std::span<const BufferRequest> requests, const MemoryPlan& plan) {
    if (plan.offsets.size() != requests.size())
        return invalid("the plan has {} offsets for {} buffers", plan.offsets.size(),
                       requests.size());

    struct Event {
        std::int64_t step;
        bool ends; // A buffer is alive during its last step, so ends sort after starts.
        std::size_t buffer;
        auto operator<=>(const Event&) const = default;
    };
    std::vector<Event> events;
    for (std::size_t i = 0; i < requests.size(); ++i) {
        if (requests[i].first > requests[i].last)
            return invalid("buffer {} ends before it starts", i);
        if (plan.offsets[i] > plan.arenaBytes ||
            requests[i].size > plan.arenaBytes - plan.offsets[i])
            return invalid("buffer {} reaches past the end of the arena", i);
        if (requests[i].size == 0)
            continue;
        events.push_back({requests[i].first, false, i});
        events.push_back({requests[i].last, true, i});
    }
    std::ranges::sort(events);

    std::map<std::uint64_t, std::size_t> aliveByEnd;
    for (const auto& [step, ends, buffer] : events) {
        const std::uint64_t end = plan.offsets[buffer] + requests[buffer].size;
        if (ends) {
            aliveByEnd.erase(end);
            continue;
        }
        const auto next = aliveByEnd.upper_bound(plan.offsets[buffer]);
        if (next != aliveByEnd.end() && plan.offsets[next->second] < end)
            return invalid("buffers {} and {} overlap at step {}", next->second, buffer, step);
        aliveByEnd.emplace_hint(next, end, buffer);
    }
    return {};
}

} // namespace arenascope
