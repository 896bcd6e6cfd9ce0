#pragma once

#include "engine/backends/cpu/simd/kernels.h"

// A product works on 32-bit words, whatever they hold, and moves them as floats. So narrower
// numbers share their panels, their tiles and their blocking with float32.

namespace arenascope::simd {

/// What a word of the left-hand side holds. One of the weights holds as many numbers.
enum class WordFormat {
    Float,        ///< One code less its zero point. A pass over the depth stays below 2²⁴.
    Pair,         ///< Two such, in 16 bits each.
    UnsignedQuad, ///< Four codes. The weights must fit in signed bytes.
    SignedQuad,
    Bf16Pair,
};

constexpr Index lanesInWord(WordFormat format) {
    using enum WordFormat;
    return format == Float ? 1 : format == Pair || format == Bf16Pair ? 2 : 4;
}

/// One instruction that multiplies words. Sums of codes are int32, never saturate, and fill whole
/// vectors. Sums of bfloat16 are float32.
struct DotKernel {
    WordFormat format;
    std::string_view instruction;
    Extension needs;
    void (*multiplyStrip)(const Strip&);
    float (*multiplyInRegisters)(Index rounds, float factor); ///< As in Kernels.
};

} // namespace arenascope::simd
