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

    friend bool operator==(const Budget&, const Budget&) = default;
    bool any() const { return latencyMs || memoryBytes; }
    /// Latency is judged by the p90's confidence bounds. Memory that is unknown stays undecided.
    BudgetVerdict judge(const SweepPoint& point) const;
    /// The figure that decides, such as "p90 is at most 19.2 ms".
    Message reasonFor(const SweepPoint& point, const NumberWriter& number) const;
    /// Whether more samples could change the verdict.
    bool needsSamples(const SweepPoint& point) const;
};

} // namespace arenascope
