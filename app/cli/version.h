#pragma once

#include "engine/jobs/machine.h"

namespace arenascope::cli {

void printVersion(const MachineReport& report, bool asJson);

} // namespace arenascope::cli
