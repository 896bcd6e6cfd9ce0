#pragma once

#include "engine/backends/cpu/simd/codes.h"
#include "engine/backends/cpu/simd/words.h"

// The innermost loops on codes. Sums are exact, and no multiplication is fused with an addition
// after them, so every instruction set gives the same bits.

namespace arenascope::simd {

/// One vector of codes' worth of the channels of a depthwise convolution, in some rows of one
/// image.
struct CodeDepthwiseSlice {
    /// `packed` has four vectors of each, and then four for each word of taps. Each 16 channels
    /// give four neighbours to each vector in turn.
    enum Operand { Offsets, Scales, Shifts, FirstWeights };

    const Code* input = nullptr; ///< Unsigned and padded. Whole vectors are read.
    std::span<const Index> taps; ///< From a window's corner. They fill whole words.
    Index rows = 0;
    Index rowStep = 0; ///< From one window to the next, as is `columnStep`.
    Index columns = 0;
    Index columnStep = 0;
    Index channels = 0;
    const float* packed = nullptr;
    Rounding rounding;
    Code* output = nullptr;
    Index outputStride = 0;
};

/// Goes between a tile's pixels and the 16 points of Winograd's F(2×2, 3×3), in whole vectors.
struct CodeTile {
    const float* from = nullptr;
    float* to = nullptr;
    Index words = 0;
    Index rowStride = 0; ///< Of the pixels, as is `pixelStride`.
    Index pixelStride = 0;
    Index pointStride = 0;
};

struct CodeKernels {
    /// The fastest first. One of them needs no extension, and takes weights of nine bits.
    std::span<const DotKernel> dots;
    /// One for each of them, or none.
    std::span<void (*const)(const CodeDepthwiseSlice&)> depthwise;

    /// NaN gives the code 0.
    void (*quantize)(const float* x, float scale, Coding coding, Code* y, Index count);
    void (*dequantize)(const Code* x, Coding coding, float scale, float* y, Index count);
    /// Writes `count` codes as the lanes of words.
    void (*toWords)(const Code* x, Coding coding, WordFormat format, void* words, Index count);
    /// Makes pixels of four planes of one- or two-byte lanes, which lie `stride` lanes apart.
    void (*interleave)(const void* planes, Index stride, Index laneBytes, void* pixels,
                       Index count);
    void (*transpose)(const Code* input, Index inputStride, Index rows, Index columns, Code* output,
                      Index outputStride);
    /// From 4×4 pixels of pairs, and to 2×2 of int32. The points' sums are four times too large.
    /// Null where no instruction multiplies pairs.
    void (*toWinograd)(const CodeTile&);
    void (*fromWinograd)(const CodeTile&, const std::int32_t* bias);
    void (*rescale)(const Rescaling&);
    void (*lookUp)(const CodeTable&, const CodeRows&);
    void (*maxOfPixels)(const PixelGridOf<Code>&, Coding coding, Code* output);
    /// Of no more than 2²³ pixels. `factor` takes their sum into units of the result's scale.
    void (*meanOfPixels)(const PixelGridOf<Code>&, Coding coding, float factor, Rounding rounding,
                         Code* output);
};

/// This machine must be able to run `isa`.
const CodeKernels& codeKernelsFor(Isa isa) noexcept;

inline const CodeKernels& activeCodeKernels() noexcept {
    return codeKernelsFor(activeIsa());
}

/// The fastest that may be used. A quad only serves if the weights fit in signed bytes.
const DotKernel& fastestCodeDot(bool allowsQuads = true) noexcept;

} // namespace arenascope::simd
