#pragma once

#include "engine/backends/cpu/simd/word_product.h"

namespace arenascope::simd {

struct IntegerWeights {
    Filters<std::int32_t> filters;      ///< Less their zero points, so from −255 to 255.
    const std::int32_t* bias = nullptr; ///< One for each filter, or null.
    std::optional<Coding> inputCoding;  ///< If it is the same in every run.
    /// The same for the output's scales and shifts, if it is codes and has no addend. Else null.
    const float* scales = nullptr;
    const float* shifts = nullptr;
};

/// A 2-D convolution of codes, with exact int32 sums. A matrix product is one of images that are
/// one pixel wide. It works on bands of rows, so that only codes ever leave a core's cache.
class QuantizedConvolution {
public:
    /// No later input may be larger than `shape.usualSize`. Without a `dot`, it takes the fastest;
    /// with one of the active instruction set, it takes that if the shape and the weights allow.
    static Result<std::unique_ptr<const QuantizedConvolution>> pack(const ConvolutionShape& shape,
                                                                    const IntegerWeights& weights,
                                                                    const DotKernel* dot = nullptr);
    virtual ~QuantizedConvolution() = default;

    /// "pointwise", "direct", "gathered", "winograd", "depthwise" or "narrow-group".
    virtual std::string_view method() const noexcept = 0;
    /// As in DotKernel.
    virtual std::string_view instruction() const noexcept = 0;
    virtual std::size_t packedBytes() const noexcept = 0;

    virtual std::size_t scratchBytes(int threads) const noexcept = 0;
    /// `output` says what becomes of the sums, and its `x` is left to this. It is channels-last,
    /// and does not overlap the input.
    virtual void run(const BandedInput& input, const Rescaling& output,
                     ThreadPool& pool) const noexcept = 0;
};

using PackedQuantized = Result<std::unique_ptr<const QuantizedConvolution>>;

/// The part of `output` that a block of sums goes to.
Rescaling rescalingOf(const Rescaling& output, DataType from, const Output& sums, Range pixels,
                      Range channels);

/// Null unless the layer is depthwise, and the instruction set has a kernel for it and its
/// operands.
PackedQuantized packInterleavedDepthwise(const ConvolutionShape& shape,
                                         const IntegerWeights& weights, const DotKernel& dot);

/// Null unless the layer is 3×3 with stride 1, and the instruction multiplies pairs.
PackedQuantized packPairWinograd(const ConvolutionShape& shape, const IntegerWeights& weights,
                                 const DotKernel& dot);

} // namespace arenascope::simd
