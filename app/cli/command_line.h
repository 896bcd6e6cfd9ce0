#pragma once

#include "app/cli/commands.h"

namespace arenascope::cli {

/// Runs the command that the arguments name, and prints its result or its error.
ExitStatus runCommandLine(int argc, const char* const* argv) noexcept;

} // namespace arenascope::cli
