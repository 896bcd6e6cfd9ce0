#pragma once

#include "engine/results/sweep_table.h"

namespace arenascope {

/// One page, in English: the answer, the charts, the table, and where each sweep comes from.
std::string sweepHtml(std::span<const NamedSweep> sweeps, const Budget& budget);

/// Parts of it: the charts with the table and its method, and where it was measured.
std::string sweepFiguresHtml(std::span<const NamedSweep> sweeps, const Budget& budget);
std::string machineHtml(const Machine& machine, const std::string& host);

} // namespace arenascope
