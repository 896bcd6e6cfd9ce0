#pragma once

#include "engine/execute/schedule.h"

namespace arenascope {

/// Runs a body's Schedule as one kernel, whose scratch is the body's arena. See BodyCompiler.
Kernel nestedKernel(std::shared_ptr<const Schedule> schedule, Types inputs);

} // namespace arenascope
