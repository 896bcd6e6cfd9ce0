#include "engine/measure/budget.h"

#include <cmath>

namespace arenascope {
namespace {

/// For a figure that is known to lie between `low` and `high`.
BudgetVerdict judgeBounds(std::optional<double> limit, std::optional<double> low,
                          std::optional<double> high) {
    if (!limit || high.value_or(HUGE_VAL) <= *limit)
        return BudgetVerdict::Meets;
    return low.value_or(0) > *limit ? BudgetVerdict::Misses : BudgetVerdict::Undecided;
}

BudgetVerdict judgeLatency(const Budget& budget, const SweepPoint& point) {
    const Percentile& latency = budget.percentileOf(point);
    return judgeBounds(budget.latencyMs, latency.lowMs, latency.highMs);
}

BudgetVerdict judgeMemory(const Budget& budget, const SweepPoint& point) {
    return judgeBounds(budget.memoryBytes, point.memoryBytes, point.memoryBytes);
}

} // namespace

std::string toText(BudgetVerdict verdict) {
    constexpr std::array kNames{"meets", "undecided", "misses"};
    return kNames[static_cast<std::size_t>(verdict)];
}

BudgetVerdict Budget::judge(const SweepPoint& point) const {
    return std::max(judgeLatency(*this, point), judgeMemory(*this, point));
}

Message Budget::reasonFor(const SweepPoint& point, const NumberWriter& number) const {
    const BudgetVerdict verdict = judgeLatency(*this, point);
    if (!latencyMs || judgeMemory(*this, point) > verdict)
        return point.memoryBytes
                   ? Message("peak memory is {}",
                             bytesToText(static_cast<std::uint64_t>(*point.memoryBytes)))
                   : Message("memory was not measured");
    const std::optional<double>& low = percentileOf(point).lowMs;
    const std::optional<double>& high = percentileOf(point).highMs;
    if (low && verdict == BudgetVerdict::Misses)
        return {"p{} is at least {} ms", percentile, number(*low)};
    if (!low || !high)
        return {"p{} needs {} samples, and has {}", percentile, leastSamples(),
                point.samplesMs.size()};
    return verdict == BudgetVerdict::Meets
               ? Message("p{} is at most {} ms", percentile, number(*high))
               : Message("p{} is between {} and {} ms", percentile, number(*low), number(*high));
}

bool Budget::needsSamples(const SweepPoint& point) const {
    return judgeLatency(*this, point) == BudgetVerdict::Undecided &&
           judgeMemory(*this, point) != BudgetVerdict::Misses;
}

} // namespace arenascope
