#pragma once

#include "engine/backends/cpu/simd/activation.h"
#include "engine/backends/cpu/simd/isa.h"
#include "engine/backends/cpu/simd/rows.h"
#include "engine/backends/cpu/simd/window.h"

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

/// Independent sums that keep every multiplier of a core busy.
inline constexpr int kPeakChains = 12;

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
    /// It stands for this many strips, one under another. Each reads `step` floats further on.
    Index repeats = 1;
    Index step = 0;
    bool prefetchesRows = false; ///< The `step` floats after each strip's own.

    const float* weights = nullptr;
    Index panelStride = 0;
    const float* bias = nullptr; ///< Optional, and padded to whole vectors.
    Output output;               ///< With both strides given.

    /// Weights to bring closer for a later strip. The address moves by `prefetchStep` bytes with
    /// each position of each repeat's depth, and by `panelStride` with each panel.
    const float* prefetch = nullptr;
    Index prefetchStep = 0;
};

/// Up to kDepthwisePixels output pixels in each of some rows of one image. Going down a column
/// finds most inputs in the first-level cache, where going along a row would not. The pixels are
/// neighbours, or as far apart as the dilation if the kernel is wider than 1.
struct DepthwiseColumn {
    const float* image = nullptr; ///< From the first of `channels`.
    bool inputIsCached = false;
    ImageSize size;
    Index pixelStride = 0;
    Window window;
    Index left = 0; ///< The input position of the first pixel's first tap.
    Index pixels = 0;
    Range rows;
    Index channels = 0;
    Index groupChannels = 1;
    /// The bias and the taps of one vector of channels. The next vector's are `vectorStride` on.
    const float* packed = nullptr;
    Index vectorStride = 0;
    Output output; ///< From the first pixel, with the strides from one of `pixels` to the next.
    Index outputRowStride = 0;
    Index residualRowStride = 0;
};

struct DepthwiseKernel {
    Index width; ///< Of the windows that it is for, as is `stride`.
    Index stride;
    bool mixesChannels; ///< It is for groups of 2, 4 or more channels, up to a vector.
    void (*convolve)(const DepthwiseColumn&);
};

/// One Winograd tile's sums, on their way to a square of output pixels.
struct WinogradTile {
    const float* sums = nullptr; ///< The first position's. They and the bias fill whole vectors.
    Index positionStride = 0;
    Index channels = 0;
    const float* bias = nullptr;
    Index height = 0; ///< Of the part of the square that lies on the image, as is `width`.
    Index width = 0;
    Index imageWidth = 0;
    Output output; ///< With both strides given.
};

struct WinogradKernel {
    Index outputs;                ///< Along each side of a tile.
    std::array<double, 5> points; ///< The first `side() − 1`; the last point is infinity.
    /// From `positions()` pixels, row by row. It writes whole vectors. False if the tile may hold a
    /// value that is not finite, or that dwarfs all those of one of the four `probes` pixels.
    bool (*transformInput)(const float* const* pixels, const float* const* probes, Index channels,
                           float* first, Index positionStride);
    void (*transformOutput)(const WinogradTile&);

    Index side() const { return outputs + 2; }
    Index positions() const { return side() * side(); }
};

/// A grid of channels-last pixels, to be reduced to one.
template <class Element>
struct PixelGridOf {
    const Element* first = nullptr;
    Index channels = 0;
    Index rows = 0;
    Index rowStride = 0;
    Index columns = 0;
    Index columnStride = 0;
};
using PixelGrid = PixelGridOf<float>;

/// y = activation(x·scale + shift), with a scale and a shift for each channel. Either may be null.
struct ScaledPixels {
    const float* x = nullptr;
    Index xStride = 0;
    Index pixels = 0; ///< A few. As many after them are prefetched.
    Index channels = 0;
    const float* scale = nullptr;
    const float* shift = nullptr;
    Activation activation;
    float* y = nullptr;
    Index yStride = 0;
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
    /// The same where each of B's columns is stored as a row.
    void (*addRowTimesTransposed)(const float* x, const float* b, Index stride, Index depth,
                                  Index columns, float scale, float* y);
    float (*dot)(const float* a, const float* b, Index count);
    /// Does `rounds` × kPeakChains multiply-adds of vectors, and touches no memory.
    float (*multiplyInRegisters)(Index rounds, float factor);
    /// The first fits every window, for groups of one channel.
    std::span<const DepthwiseKernel> depthwise;
    std::span<const WinogradKernel> winograd;
    void (*maxOfPixels)(const PixelGrid&, float* output);
    void (*meanOfPixels)(const PixelGrid&, float divisor, float* output);
    /// Moves bits, so it serves every 4-byte type.
    void (*transpose)(const float* input, Index inputStride, Index rows, Index columns,
                      float* output, Index outputStride);

    void (*activate)(const Activation&, const float* x, float* y, Index count);
    void (*exp)(const float* x, float* y, Index count);
    void (*erf)(const float* x, float* y, Index count);
    /// Of dense rows that are not empty.
    void (*softmax)(const float* x, float* y, Index rows, Index count);
    RowStatistics (*layerNorm)(const float* x, const float* scale, const float* bias, float epsilon,
                               float* y, Index count);
    void (*combineRows)(Arithmetic, const float* a, const float* b, float* y, Index count);
    void (*combineRowWithScalar)(Arithmetic, const float* a, float b, float* y, Index count);
    void (*combineScalarWithRow)(Arithmetic, float a, const float* b, float* y, Index count);
    void (*scaleAndShift)(const ScaledPixels&);
    /// Of one float at least. NaN if any is.
    float (*extreme)(const float* x, Index count, bool largest);
};

/// Null unless this build has the instruction set and this machine can run it.
const Kernels* kernelsFor(Isa isa) noexcept;
const Kernels& activeKernels() noexcept;

/// `output` with its default strides spelled out.
inline Output withStrides(Output output, Index columns) {
    output.stride = output.stride != 0 ? output.stride : columns >> int{output.isBf16};
    output.residualStride =
        output.residualStride != 0 ? output.residualStride : columns >> int{output.residualIsBf16};
    return output;
}

/// The part of `output` that starts at a row and a column. Its strides must be spelled out.
inline Output outputFrom(Output output, Index row, Index column) {
    output.data += row * output.stride + (column >> int{output.isBf16});
    if (output.residual != nullptr)
        output.residual += row * output.residualStride + (column >> int{output.residualIsBf16});
    if (output.activation.slopes != nullptr)
        output.activation.slopes += column;
    return output;
}

} // namespace arenascope::simd
