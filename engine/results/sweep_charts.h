#pragma once

#include "engine/results/sweep_table.h"
#include "engine/tables/chart.h"

namespace arenascope {

struct SweepCharts {
    Chart latency;    ///< In milliseconds.
    Chart throughput; ///< In items or tokens a second.
    Chart memory;     ///< In mebibytes.
};

/// Along the batch or, if there is only one, along a swept dimension or the threads. A language
/// model's prompts have the first chart, and its other points the rest.
SweepCharts chartsOf(std::span<const NamedSweep> sweeps, const Budget& budget);

} // namespace arenascope
