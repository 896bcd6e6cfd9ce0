#pragma once

#include "engine/jobs/capacity/capacity.h"

namespace arenascope {

/// Whether it fits, with which setting, and what else would. None until a load has been played.
std::vector<Message> answerOf(const CapacityReport& report, const NumberWriter& number);

/// "p99 is 41 ms at 8 streams (fits)".
Message outcomeOf(const JudgedRun& judged, const LatencyGoal& goal, const NumberWriter& number);

/// Those that were played, the best first, and then those that the model ruled out.
std::vector<const ServingOption*> rowsOf(const CapacityReport& report);
ReportTable tableOf(const CapacityReport& report, const NumberWriter& number);

/// One row: where a frame's time went.
ReportTable stagesTable(const LoadRun& run, bool hasSource);

Json jsonOf(const CapacityReport& report);

} // namespace arenascope
