#pragma once

#include "engine/measure/sweep.h"

namespace arenascope {

/// Runs each trial with the arenascope-cli that is beside this program. `modelArguments` name the
/// model, its weights and its inputs, as that takes them.
TrialRunner trialsOf(std::vector<std::string> modelArguments);

} // namespace arenascope
