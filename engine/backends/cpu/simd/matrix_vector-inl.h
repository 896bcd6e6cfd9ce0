// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_MATRIX_VECTOR_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_MATRIX_VECTOR_INL_H
#undef ARENASCOPE_SIMD_MATRIX_VECTOR_INL_H
#else
#define ARENASCOPE_SIMD_MATRIX_VECTOR_INL_H
#endif

#include "engine/backends/cpu/simd/vector-inl.h"

// One row times a matrix that is read where it lies, as a token's attention reads the cache. Memory
// sets the pace, and it serves several distant streams faster than one.

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

inline constexpr int kRowStreams = 4;

/// Of `Rows` rows, each `gap` rows after the one before.
template <int Rows>
HWY_INLINE void addScaledRows(const float* x, const float* b, Index stride, Index gap,
                              Index columns, float scale, float* y) {
    VectorArray<Rows> factors;
    ARENASCOPE_UNROLLED
    for (int row = 0; row < Rows; ++row)
        factors[row] = splat(scale * x[row * gap]);
    forEachVector(0, columns, [&](auto lanes) HWY_ATTR {
        Vector sum = lanes.load(y);
        ARENASCOPE_UNROLLED
        for (int row = 0; row < Rows; ++row)
            sum = hn::MulAdd(factors[row], lanes.load(b + row * gap * stride), sum);
        lanes.store(sum, y);
    });
}

template <int Rows>
HWY_INLINE void addDotsWithRows(const float* x, const float* b, Index stride, Index gap,
                                Index depth, float scale, float* y) {
    VectorArray<Rows> sums;
    ARENASCOPE_UNROLLED
    for (Vector& sum : sums)
        sum = splat(0);
    forEachVector(0, depth, [&](auto lanes) HWY_ATTR {
        const Vector factors = lanes.load(x);
        ARENASCOPE_UNROLLED
        for (int row = 0; row < Rows; ++row)
            sums[row] = hn::MulAdd(factors, lanes.load(b + row * gap * stride), sums[row]);
    });
    ARENASCOPE_UNROLLED
    for (int row = 0; row < Rows; ++row)
        y[row * gap] += scale * sumOfLanes(sums[row]);
}

HWY_FLATTEN inline void addRowTimesMatrix(const float* x, const float* b, Index stride, Index depth,
                                          Index columns, float scale, float* y) {
    const Index gap = depth / kRowStreams;
    for (Index k = 0; k < gap; ++k)
        addScaledRows<kRowStreams>(x + k, b + k * stride, stride, gap, columns, scale, y);
    for (Index k = gap * kRowStreams; k < depth; ++k)
        addScaledRows<1>(x + k, b + k * stride, stride, 0, columns, scale, y);
}

HWY_FLATTEN inline void addRowTimesTransposed(const float* x, const float* b, Index stride,
                                              Index depth, Index columns, float scale, float* y) {
    const Index gap = columns / kRowStreams;
    for (Index column = 0; column < gap; ++column)
        addDotsWithRows<kRowStreams>(x, b + column * stride, stride, gap, depth, scale, y + column);
    for (Index column = gap * kRowStreams; column < columns; ++column)
        addDotsWithRows<1>(x, b + column * stride, stride, 0, depth, scale, y + column);
}

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
