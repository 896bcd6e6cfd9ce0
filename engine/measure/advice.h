#pragma once

#include "engine/measure/point.h"

namespace arenascope {

struct Budget {
    std::optional<double> latencyMs;
    std::optional<double> memoryBytes;

    bool any() const { return latencyMs || memoryBytes; }
    /// By its p90, or with too few samples by its slowest. Unknown memory meets no budget.
    bool admits(const SweepPoint& point) const;
};

/// Which setting gives the most items a second within a budget. It points into the points given,
/// and never at one that failed or whose outputs differ.
struct Advice {
    const SweepPoint* best = nullptr;
    std::vector<const SweepPoint*> ties; ///< Those whose interval overlaps the best's.
    std::vector<const SweepPoint*> bestOfBackends;
};

Advice advise(std::span<const SweepPoint> points, const Budget& budget = {});

/// The answer first, then the ties, then each back end's best. `number` writes a figure.
std::vector<Message> explain(const Advice& advice, const Budget& budget,
                             const std::function<std::string(double)>& number);

} // namespace arenascope
