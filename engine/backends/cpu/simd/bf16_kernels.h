#pragma once

#include "engine/backends/cpu/simd/words.h"

// The innermost loops on bfloat16, which is only multiplied and stored. Sums are float32.

namespace arenascope::simd {

struct Bf16Kernels {
    DotKernel dot;
    /// To the nearest, and a tie to even.
    void (*narrow)(const float* x, void* y, Index count);
    /// Takes rows of sums to `output`, whose strides are spelled out. It may change the sums.
    void (*finish)(float* sums, Index stride, Index rows, Index columns, const Output& output);
};

/// Null unless the active instruction set has them, and the processor their extension. The portable
/// ones imitate the instructions, slowly, so that every machine can test what is built on them.
const Bf16Kernels* activeBf16Kernels() noexcept;

} // namespace arenascope::simd
