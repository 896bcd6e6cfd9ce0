#pragma once

#include "engine/backends/cpu/simd/activation.h"
#include "engine/backends/cpu/simd/isa.h"
#include "engine/backends/cpu/simd/rows.h"

#include <array>
#include <span>

// The boundary inside this folder. Innermost loops are in the `-inl.h` files, which are compiled
// for each instruction set. Blocking, borders and threads are plain C++, compiled once.

namespace arenascope::simd {

/// Rows of a product that are summed in registers at once.
inline constexpr int kTileRows = 6;
/// Output pixels of a depthwise convolution that are summed in registers at once. With a line of up
/// to seven weights and one input, they fit in 16 registers.
inline constexpr int kDepthwisePixels = 7;

inline constexpr Index kCacheLineFloats = 16;

/// Asks for a line in the second-level cache. The address need not be valid.
[[gnu::always_inline]] inline void prefetchLine(const void* address) {
    __builtin_prefetch(address, 0, 2);
}

/// A stretch of the left-hand operand's rows, from position `begin` of the product's depth.
struct Segment {
    std::array<const float*, kTileRows> rows;
    Index begin;
    Index length;
};

/// Up to kTileRows rows, multiplied by consecutive panels of packed weights.
struct Strip {
    Index rows = 0;
    Index columns = 0;
    std::span<const Segment> segments;
    /// If set, element k of a segment's row is `row[offsets[k]]` and not `row[k]`.
    const Index* offsets = nullptr;

    const float* weights = nullptr;
    Index panelStride = 0;
    const float* bias = nullptr; ///< Optional, and padded to whole vectors.
    Output output;               ///< With both strides given.

    /// Weights to bring closer for a later strip. The address moves by `prefetchStep` bytes with
    /// each position of the depth, and by `panelStride` with each panel.
    const float* prefetch = nullptr;
    Index prefetchStep = 0;
};

/// Up to kDepthwisePixels neighbouring output pixels. A line is a run of taps that share inputs.
struct DepthwiseTile {
    Index pixels = 0;
    Index channels = 0;
    Index lines = 0;
    /// For each line, the input pixels that a whole tile reads.
    const float* const* inputs = nullptr;
    /// Both hold one vector of channels, and the next vector's are `vectorStride` further.
    const float* bias = nullptr;
    const float* weights = nullptr;
    Index vectorStride = 0;
    Output output; ///< With both strides given.

    /// What the tile below will be the first to touch, for prefetching: one run of pixels in each
    /// of as many input rows as the stride, and its output.
    std::array<const float*, 2> inputsBelow{};
    const float* outputBelow = nullptr;
};

struct DepthwiseKernel {
    Index width;  ///< Taps in a line.
    Index stride; ///< Inputs from one output pixel's first tap to the next one's.
    void (*convolve)(const DepthwiseTile&);

    Index inputsPerLine() const { return (kDepthwisePixels - 1) * stride + width; }
};

/// A grid of channels-last pixels, to be reduced to one.
struct PixelGrid {
    const float* first = nullptr;
    Index channels = 0;
    Index rows = 0;
    Index rowStride = 0;
    Index columns = 0;
    Index columnStride = 0;
};

struct Kernels {
    Isa isa;
    Index lanes;
    Index panelWidth; ///< Columns of a product that are summed in registers at once.

    void (*multiplyStrip)(const Strip&);
    /// Copies `scale`·B into rows that are padded to whole vectors with zeros. Safe in place.
    void (*packPanel)(const float* b, Index stride, Index depth, Index columns, float scale,
                      float* panel);
    /// y += scale·x·B, for a row x of `depth` floats.
    void (*addRowTimesMatrix)(const float* x, const float* b, Index stride, Index depth,
                              Index columns, float scale, float* y);
    float (*dot)(const float* a, const float* b, Index count);
    /// The first has lines of one tap, so it fits every window.
    std::span<const DepthwiseKernel> depthwise;
    void (*maxOfPixels)(const PixelGrid&, float* output);
    void (*meanOfPixels)(const PixelGrid&, float divisor, float* output);
    /// Moves bits, so it serves every 4-byte type.
    void (*transpose)(const float* input, Index inputStride, Index rows, Index columns,
                      float* output, Index outputStride);

    void (*activate)(const Activation&, const float* x, float* y, Index count);
    void (*exp)(const float* x, float* y, Index count);
    void (*erf)(const float* x, float* y, Index count);
    void (*softmax)(const float* x, float* y, Index count);
    RowStatistics (*layerNorm)(const float* x, const float* scale, const float* bias, float epsilon,
                               float* y, Index count);
    void (*combineRows)(Arithmetic, const float* a, const float* b, float* y, Index count);
    void (*combineRowWithScalar)(Arithmetic, const float* a, float b, float* y, Index count);
    void (*combineScalarWithRow)(Arithmetic, float a, const float* b, float* y, Index count);
    void (*scaleAndShift)(const float* x, const float* scale, const float* shift, const Activation&,
                          float* y, Index pixels, Index channels);
};

/// Null unless this build has the instruction set and this machine can run it.
const Kernels* kernelsFor(Isa isa) noexcept;
const Kernels& activeKernels() noexcept;

/// `output` with its default strides spelled out.
inline Output withStrides(Output output, Index columns) {
    output.stride = output.stride != 0 ? output.stride : columns;
    output.residualStride = output.residualStride != 0 ? output.residualStride : columns;
    return output;
}

/// The part of `output` that starts at a row and a column. Its strides must be spelled out.
inline Output outputFrom(Output output, Index row, Index column) {
    output.data += row * output.stride + column;
    if (output.residual != nullptr)
        output.residual += row * output.residualStride + column;
    if (output.activation.slopes != nullptr)
        output.activation.slopes += column;
    return output;
}

} // namespace arenascope::simd
