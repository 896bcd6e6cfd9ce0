#pragma once

#include "engine/measure/budget.h"

namespace arenascope {

/// Which setting gives the most items a second within a budget. It points into the points given,
/// and never at one that failed or whose outputs differ. A language model is judged by its tokens,
/// at the longest cache.
struct Advice {
    const SweepPoint* best = nullptr;
    std::vector<const SweepPoint*> ties; ///< Those whose interval overlaps the best's.
    std::vector<const SweepPoint*> bestOfBackends;
    /// Those that would beat the best if they proved to meet the budget; the fastest first.
    std::vector<const SweepPoint*> undecided;
    const SweepPoint* nearestMiss = nullptr; ///< The one that is over the budget by the least.
    const SweepPoint* firstToken = nullptr;  ///< The quickest at the longest prompt.
};

Advice advise(std::span<const SweepPoint> points, const Budget& budget = {});

/// The answer first, with the figure that decided. Then what is undecided, the ties, and each back
/// end's best.
std::vector<Message> explain(const Advice& advice, const Budget& budget,
                             const NumberWriter& number);

} // namespace arenascope
