#pragma once

#include "engine/backends/cuda/driver.h"

#include <cudnn.h>

namespace arenascope::cuda {

Made<ConvolutionPlan> planConvolution(cudnnHandle_t cudnn, const ConvolutionShape& shape);

RunStatus runConvolution(cudnnHandle_t cudnn, const ConvolutionPlan& plan,
                         const ConvolutionOperands& operands) noexcept;

Outcome<bool> runFusedConvolution(cudnnHandle_t cudnn, const ConvolutionPlan& plan,
                                  const ConvolutionOperands& operands,
                                  const ConvolutionTail& tail) noexcept;

} // namespace arenascope::cuda
