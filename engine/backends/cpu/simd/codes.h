#pragma once

#include "engine/core/data_type.h"
#include "engine/core/shape.h"

#include <algorithm>
#include <array>
#include <cmath>

// A code is an 8-bit integer that stands for the real number (code − zero point)·scale. Kernels
// hold both signed and unsigned ones in unsigned bytes.

namespace arenascope::simd {

using Code = std::uint8_t;
using CodeTable = std::array<Code, 256>; ///< By the byte that is looked up.

struct Coding {
    int zeroPoint = 0;
    bool isSigned = false;

    /// XOR with this gives an unsigned code that is 128 larger, if it was signed.
    int flip() const { return isSigned ? 0x80 : 0; }
    int unsignedZeroPoint() const { return zeroPoint + flip(); }
};

/// Turns a number, in units of the scale, into a code: it is clamped, and a tie goes to even.
struct Rounding {
    int zeroPoint = 0;
    float low = -INFINITY; ///< From the zero point, as is `high`.
    float high = INFINITY;

    /// To the codes' own range, and within that from `low` to `high`.
    static Rounding to(const Coding& coding, float low = -INFINITY, float high = INFINITY) {
        const auto least = static_cast<float>(-coding.unsignedZeroPoint());
        return {coding.zeroPoint, std::clamp(low, least, least + 255),
                std::clamp(high, least, least + 255)};
    }
};

/// The codes that a residual connection adds: y = own·ownScale + (code − zero point)·scale.
struct Addend {
    const Code* codes = nullptr; ///< Null if there is none.
    Index stride = 0;
    Coding coding;
    float scale = 1;
    float ownScale = 1;
    /// Set where the model quantises `own` before the sum.
    std::optional<Rounding> ownRounding;
};

/// y = x·scale + shift, with a scale and a shift for each column. Strides count elements.
struct Rescaling {
    DataType from = DataType::Int32; ///< Or whole numbers in float32, or either type of code.
    const void* x = nullptr;
    Index xStride = 0;
    int zeroPoint = 0; ///< Of codes in `x`.
    Index rows = 0;
    Index columns = 0;
    const float* scales = nullptr;
    const float* shifts = nullptr;
    Addend addend;
    /// Either type of code; float32, which is only clamped; or int32, which takes x as it is.
    DataType to = DataType::UInt8;
    void* y = nullptr; ///< Codes may take the place of `x` or of the addend.
    Index yStride = 0;
    Rounding rounding;
    const CodeTable* table = nullptr; ///< If set, the codes then go through it.

    /// The part of the scales, the addend and `y` that starts there.
    Rescaling startingAt(Index row, Index column) const {
        Rescaling part = *this;
        if (to != DataType::Int32) {
            part.scales += column;
            part.shifts += column;
        }
        if (addend.codes != nullptr)
            part.addend.codes += row * addend.stride + column;
        part.y = static_cast<std::byte*>(y) + (row * yStride + column) * byteSize(to);
        return part;
    }
};

struct CodeRows {
    const Code* x = nullptr;
    Index xStride = 0;
    Index rows = 0;
    Index columns = 0;
    Code* y = nullptr; ///< It may be `x`.
    Index yStride = 0;
};

} // namespace arenascope::simd
