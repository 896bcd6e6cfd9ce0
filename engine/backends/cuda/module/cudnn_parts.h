#pragma once

#include "engine/backends/cuda/driver.h"

// libcudnn only forwards to libraries that it opens at their first use, and it aborts the process
// if one is missing. So no function of cuDNN may be called before these have succeeded.

namespace arenascope::cuda {

/// Enough for its versions.
RunStatus loadCudnnCore() noexcept;
RunStatus loadCudnnParts() noexcept;

} // namespace arenascope::cuda
