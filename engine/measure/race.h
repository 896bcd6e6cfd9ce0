#pragma once

#include "engine/measure/workload.h"

namespace arenascope {

struct RaceTime {
    double ms = 0;
    double speedup = 1;    ///< Over the first: the median of the rounds' ratios.
    bool isFaster = false; ///< It beat the first in too many rounds for chance.
};

/// Times workloads in short turns, so that a change in the machine's load falls on all alike.
Result<std::vector<RaceTime>> race(std::span<Workload> workloads);

} // namespace arenascope
