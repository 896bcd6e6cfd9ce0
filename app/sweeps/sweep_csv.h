#pragma once

#include "engine/measure/sweep.h"

namespace arenascope {

/// A row for each point, with the names of the JSON's fields. What was not measured is empty.
std::string sweepCsv(std::span<const SweepResult> results);

} // namespace arenascope
