#pragma once

#include "engine/backends/cpu/simd/isa.h"
#include "engine/core/shape.h"

// The innermost loops on weights of 2, 4 or 8 bits. Each lane of a vector is one column, so nothing
// is shuffled and no sum runs across lanes.

namespace arenascope::simd {

/// The columns of one panel of a product. Each array has rows of `panelWidth` elements.
struct LowBitPanel {
    /// A word holds consecutive codes of one column, from its lowest bits.
    const std::uint32_t* words = nullptr;
    const float* scales = nullptr;            ///< A row for each block.
    const std::uint8_t* zeroPoints = nullptr; ///< The same, or null for the middle code.
    Index blocks = 0;
    Index blockSize = 0; ///< A multiple of 16.
};

/// Rounds a block of a left-hand row to signed bytes.
struct ByteScale {
    explicit ByteScale(float largestMagnitude)
        : step(largestMagnitude / INT8_MAX),
          inverse(largestMagnitude > kLeastInvertible ? INT8_MAX / largestMagnitude : 0) {}

    static constexpr float kLeastInvertible = 1e-36F;
    float step;
    float inverse;
};

/// Scratch that holds a left-hand row in the form that a LowBitRowKernel reads.
struct LowBitRow {
    float* elements = nullptr;   ///< Padded to whole blocks.
    float* blockSums = nullptr;  ///< For the zero points.
    float* blockSteps = nullptr; ///< Only of a row of bytes.
};

struct LowBitRowKernel {
    /// `x` may be the row's own elements, unless they become bytes.
    void (*prepare)(const float* x, Index depth, Index blockSize, const LowBitRow& row);
    /// Writes `panelWidth` sums, which start from as many biases.
    void (*multiply)(const LowBitRow& row, const LowBitPanel& panel, const float* bias,
                     float* sums);
};

struct LowBitKernel {
    LowBitRowKernel inFloats;
    /// It rounds the row as `roundRow` does. Its functions are null where there is no such kernel.
    LowBitRowKernel inBytes;
    /// To what each block's ByteScale can hold.
    void (*roundRow)(const float* x, Index depth, Index blockSize, float* rounded);
    /// Writes the first `depth` rows as floats, `width` to a row. That is whole vectors.
    void (*unpack)(const LowBitPanel& panel, Index depth, Index width, float* weights);
};

/// `isa` is an available one, and `bits` is 2, 4 or 8.
const LowBitKernel& lowBitKernelFor(Isa isa, int bits) noexcept;

} // namespace arenascope::simd
