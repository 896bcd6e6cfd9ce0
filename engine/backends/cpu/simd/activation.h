#pragma once

#include "engine/core/shape.h"

#include <limits>

namespace arenascope::simd {

struct Activation {
    enum class Kind {
        None,
        Clamp,       ///< min(max(x, alpha), beta)
        LeakyRelu,   ///< x < 0 ? alpha·x : x
        PRelu,       ///< x < 0 ? slopes[channel]·x : x
        Sigmoid,     ///< 1 / (1 + exp(−x))
        Silu,        ///< x·sigmoid(x)
        HardSigmoid, ///< min(max(alpha·x + beta, 0), 1)
        HardSwish,   ///< x·min(max(x/6 + 1/2, 0), 1)
        Tanh,
        Gelu, ///< x·(1 + erf(x/√2)) / 2
    };

    Kind kind = Kind::None;
    float alpha = 0;
    float beta = 0;
    const float* slopes = nullptr; ///< One for each channel. The caller keeps them alive.

    static constexpr Activation clamp(float low, float high) { return {Kind::Clamp, low, high}; }
    static constexpr Activation relu() { return clamp(0, std::numeric_limits<float>::infinity()); }
};

/// Where a convolution or a product writes: `activation(sum + bias + residual)`.
/// A row is one pixel's channels, or one row of a matrix.
struct Output {
    float* data = nullptr;
    /// Floats from one row to the next, or 0 for dense rows. The gaps are left untouched.
    Index stride = 0;
    /// Optional. It may be `data` itself, with the same stride, but must not overlap it otherwise.
    const float* residual = nullptr;
    Index residualStride = 0; ///< 0 for dense rows.
    Activation activation;
    bool isCached = false; ///< Then prefetching it would only take time.
    /// Each float of `data`, or of `residual`, is two channels in bfloat16. Only a convolution in
    /// bfloat16 takes these.
    bool isBf16 = false;
    bool residualIsBf16 = false;
};

} // namespace arenascope::simd
