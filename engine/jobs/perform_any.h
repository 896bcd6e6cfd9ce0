#pragma once

#include "engine/jobs/job.h"

namespace arenascope {

/// Whether only our own processes ask it of one another.
bool isInternal(const Request& request);

/// For a front that shows nothing on the way: performs a request of any kind, saves the files that
/// it names, and gives the report as JSON. Warnings come as notices. A check that fails is no
/// error, since the report tells of it.
Result<Json> performAny(const Request& request, const JobControl& control);

} // namespace arenascope
