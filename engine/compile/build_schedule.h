#pragma once

#include "engine/execute/schedule.h"

namespace arenascope {

/// Reads the constants that steps need, and records in `graph` which steps became views.
Result<Schedule> buildSchedule(Graph& graph, std::vector<Step> steps,
                               std::optional<int> batchSymbol, std::size_t deviceAlignment);

} // namespace arenascope
