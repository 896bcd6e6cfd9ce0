#pragma once

#include "engine/backends/cpu/simd/activation.h"

// Functions of contiguous floats, on the calling thread. An output may be one of the inputs.
// NaN and infinities come out as the plain formulas give them.

namespace arenascope::simd {

/// For PRelu the row is one pixel: element i takes `slopes[i]`.
void activate(const Activation& activation, const float* x, float* y, Index count) noexcept;

void exp(const float* x, float* y, Index count) noexcept;
void erf(const float* x, float* y, Index count) noexcept;
/// Of `rows` dense rows.
void softmaxRows(const float* x, float* y, Index rows, Index count) noexcept;

/// The largest or the smallest of one float at least. NaN if any is.
float extreme(const float* x, Index count, bool largest) noexcept;

struct RowStatistics {
    float mean = 0;
    float inverseDeviation = 0; ///< 1 / √(variance + epsilon)
};

/// y = (x − mean)·inverseDeviation·scale + bias. `scale` and `bias` may each be null.
RowStatistics layerNorm(const float* x, const float* scale, const float* bias, float epsilon,
                        float* y, Index count) noexcept;

enum class Arithmetic { Add, Subtract, Multiply, Divide };

void combine(Arithmetic operation, const float* a, const float* b, float* y, Index count) noexcept;
void combine(Arithmetic operation, const float* a, float b, float* y, Index count) noexcept;
void combine(Arithmetic operation, float a, const float* b, float* y, Index count) noexcept;

/// y = activation(x·scale + shift) on dense channels-last pixels, with a scale and a shift for each
/// channel. Either may be null.
void scaleAndShift(const float* x, const float* scale, const float* shift,
                   const Activation& activation, float* y, Index pixels, Index channels) noexcept;

} // namespace arenascope::simd
