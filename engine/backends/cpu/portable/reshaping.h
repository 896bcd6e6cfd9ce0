#pragma once

#include "engine/backends/kernel.h"

namespace arenascope::cpu {

/// For a node whose output is its first input's bytes. It reads no other input.
Kernel viewKernel();

} // namespace arenascope::cpu
