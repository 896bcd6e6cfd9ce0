#pragma once

#include "app/cli/commands.h"

namespace arenascope::cli {

/// Checks the flags against each other, once all have been read.
Status checkUsage(const Request& request, Output output);

} // namespace arenascope::cli
