#pragma once

#include "engine/measure/point.h"
#include "engine/measure/workload.h"

namespace arenascope {

/// Samples for `seconds`, in turn with the yardstick. `bytesAtStart` is what the process had
/// resident before it loaded the workload.
Result<Trial> takeTrial(Workload& workload, double seconds, std::size_t bytesAtStart);

} // namespace arenascope
