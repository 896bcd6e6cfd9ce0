#pragma once

#include "engine/backends/cuda/kernels/launch.h"

#include <cuda_runtime_api.h>

namespace arenascope::cuda {

/// Puts all our kernels on the current card now. CUDA would load each in the middle of a run.
cudaError_t loadKernels() noexcept;

/// Its count is positive.
cudaError_t launchKernel(const Launch& kernel, cudaStream_t stream) noexcept;

} // namespace arenascope::cuda
