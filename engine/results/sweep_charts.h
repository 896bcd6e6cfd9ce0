#pragma once

#include "engine/results/sweep_table.h"
#include "engine/tables/chart.h"

namespace arenascope {

struct SweepCharts {
    Chart latency;    ///< In milliseconds.
    Chart throughput; ///< In items a second.
    Chart memory;     ///< In mebibytes.
};

/// Along the batch or, if there is only one, along a swept dimension or the threads.
SweepCharts chartsOf(std::span<const NamedSweep> sweeps, const Budget& budget);

} // namespace arenascope
