#pragma once

#include "engine/measure/point.h"

namespace arenascope {

/// From the best to the worst.
enum class BudgetVerdict { Meets, Undecided, Misses };

/// "meets", "undecided" or "misses".
std::string toText(BudgetVerdict verdict);

/// Writes a figure as a front does.
using NumberWriter = std::function<std::string(double)>;

struct Budget {
    std::optional<double> latencyMs;
    std::optional<double> memoryBytes;
    int percentile = 90; ///< Of the latency; or 99.

    friend bool operator==(const Budget&, const Budget&) = default;
    bool any() const { return latencyMs || memoryBytes; }
    const Percentile& percentileOf(const SweepPoint& point) const {
        return percentile == 99 ? point.latency.p99 : point.latency.p90;
    }
    std::size_t leastSamples() const { return samplesToProve(percentile / 100.0); }
    /// Latency is judged by that one's confidence bounds. Memory that is unknown stays undecided.
    BudgetVerdict judge(const SweepPoint& point) const;
    /// The figure that decides, such as "p90 is at most 19.2 ms".
    Message reasonFor(const SweepPoint& point, const NumberWriter& number) const;
    /// Whether more samples could change the verdict.
    bool needsSamples(const SweepPoint& point) const;
};

} // namespace arenascope
