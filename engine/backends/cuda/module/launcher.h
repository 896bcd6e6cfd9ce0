#pragma once

#include "engine/backends/cuda/kernels/launch.h"

#include <cuda_runtime_api.h>

namespace arenascope::cuda {

/// Puts all our kernels on the current card now. CUDA would load each in the middle of a run.
/// `architecture` gets what they were compiled for, such as 80, which may be older than the card.
cudaError_t loadKernels(int* architecture) noexcept;

/// Its count is positive.
cudaError_t launchKernel(const Launch& kernel, cudaStream_t stream, int architecture) noexcept;

} // namespace arenascope::cuda
