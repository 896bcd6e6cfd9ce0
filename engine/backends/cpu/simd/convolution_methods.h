#pragma once

#include "engine/backends/cpu/simd/convolution.h"
#include "engine/backends/cpu/simd/kernels.h"

// The ways to compute a convolution. Each has a file of its own, and `Convolution::pack` chooses.

namespace arenascope::simd {

using PackedConvolution = Result<std::unique_ptr<const Convolution>>;

/// Any shape, as one matrix product for each group.
PackedConvolution packProductConvolution(const ConvolutionShape& shape, const float* weights,
                                         const float* bias);

/// Null unless the input is channels-last, and a vector holds whole groups of it and of the output.
const DepthwiseKernel* depthwiseKernelFor(const ConvolutionShape& shape);
PackedConvolution packDepthwiseConvolution(const ConvolutionShape& shape,
                                           const DepthwiseKernel& kernel, const float* weights,
                                           const float* bias);

/// A 3×3 window with no stride, dilation or groups, on a channels-last input.
PackedConvolution packWinogradConvolution(const ConvolutionShape& shape,
                                          const WinogradKernel& kernel, const float* weights,
                                          const float* bias);

/// `window`, with the run's own padding if it has any.
Window windowOfRun(Window window, const ConvolutionRun& run) noexcept;

} // namespace arenascope::simd
