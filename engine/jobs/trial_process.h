#pragma once

#include "engine/requests/request.h"

namespace arenascope {

/// Runs each trial with the arenascope-cli that is beside this program.
TrialRunner trialsOf(const ModelRequest& model, const InputFiles& inputs);

} // namespace arenascope
