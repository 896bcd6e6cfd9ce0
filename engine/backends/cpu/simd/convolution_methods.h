#pragma once

#include "engine/backends/cpu/simd/convolution.h"

// The ways to compute a convolution. Each has a file of its own, and `Convolution::pack` chooses.

namespace arenascope::simd {

using PackedConvolution = Result<std::unique_ptr<const Convolution>>;

/// Any shape, as one matrix product for each group.
PackedConvolution packProductConvolution(const ConvolutionShape& shape, const float* weights,
                                         const float* bias);

/// A channels-last input, with one input channel and one output channel in each group.
PackedConvolution packDepthwiseConvolution(const ConvolutionShape& shape, const float* weights,
                                           const float* bias);

/// `window`, with the run's own padding if it has any.
Window windowOfRun(Window window, const ConvolutionRun& run) noexcept;

} // namespace arenascope::simd
