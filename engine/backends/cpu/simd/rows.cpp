#include "engine/backends/cpu/simd/rows.h"

#include "engine/backends/cpu/simd/kernels.h"

namespace arenascope::simd {

void activate(const Activation& activation, const float* x, float* y, Index count) noexcept {
    activeKernels().activate(activation, x, y, count);
}

void exp(const float* x, float* y, Index count) noexcept {
    activeKernels().exp(x, y, count);
}

void erf(const float* x, float* y, Index count) noexcept {
    activeKernels().erf(x, y, count);
}

void softmax(const float* x, float* y, Index count) noexcept {
    activeKernels().softmax(x, y, count);
}

RowStatistics layerNorm(const float* x, const float* scale, const float* bias, float epsilon,
                        float* y, Index count) noexcept {
    return activeKernels().layerNorm(x, scale, bias, epsilon, y, count);
}

void combine(Arithmetic operation, const float* a, const float* b, float* y, Index count) noexcept {
    activeKernels().combineRows(operation, a, b, y, count);
}

void combine(Arithmetic operation, const float* a, float b, float* y, Index count) noexcept {
    activeKernels().combineRowWithScalar(operation, a, b, y, count);
}

void combine(Arithmetic operation, float a, const float* b, float* y, Index count) noexcept {
    activeKernels().combineScalarWithRow(operation, a, b, y, count);
}

void scaleAndShift(const float* x, const float* scale, const float* shift,
                   const Activation& activation, float* y, Index pixels, Index channels) noexcept {
    activeKernels().scaleAndShift(x, scale, shift, activation, y, pixels, channels);
}

} // namespace arenascope::simd
