#pragma once

#include "engine/backends/cuda/kernels/launch.h"
#include "tests/gpu/stand_in/work.h"

namespace arenascope::stand_in {

/// Adds all that the kernel may touch, as its fields tell it.
void addOperands(const cuda::Launch& kernel, Work& work);

} // namespace arenascope::stand_in
