#pragma once

#include "engine/results/sweep_table.h"

namespace arenascope {

/// One page, in English: the answer, the charts, the table, and where each sweep comes from.
std::string sweepHtml(std::span<const NamedSweep> sweeps, const Budget& budget);

} // namespace arenascope
