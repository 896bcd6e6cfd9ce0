// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_POOLING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_POOLING_INL_H
#undef ARENASCOPE_SIMD_POOLING_INL_H
#else
#define ARENASCOPE_SIMD_POOLING_INL_H
#endif

#include "engine/backends/cpu/simd/vector-inl.h"

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

/// Reduces `Vectors` vectors of channels, from `lanes` on. Rows are reduced apart first, which
/// keeps the sum of a large image accurate.
template <int Vectors, class Lanes, class Reduction>
HWY_INLINE void reduceChannels(const PixelGrid& grid, Lanes lanes, const Reduction& reduction,
                               float* output) {
    VectorArray<Vectors> totals;
    ARENASCOPE_UNROLLED
    for (int v = 0; v < Vectors; ++v)
        totals[v] = reduction.start();
    for (Index row = 0; row < grid.rows; ++row) {
        VectorArray<Vectors> partial;
        ARENASCOPE_UNROLLED
        for (int v = 0; v < Vectors; ++v)
            partial[v] = reduction.start();
        for (Index column = 0; column < grid.columns; ++column) {
            const float* pixel = grid.first + row * grid.rowStride + column * grid.columnStride;
            ARENASCOPE_UNROLLED
            for (int v = 0; v < Vectors; ++v)
                partial[v] = reduction.add(lanes.load(pixel + v * kLanes), partial[v]);
        }
        ARENASCOPE_UNROLLED
        for (int v = 0; v < Vectors; ++v)
            totals[v] = reduction.merge(partial[v], totals[v]);
    }
    ARENASCOPE_UNROLLED
    for (int v = 0; v < Vectors; ++v)
        lanes.store(reduction.finish(totals[v]), output + v * kLanes);
}

template <class Reduction>
HWY_INLINE void reducePixels(const PixelGrid& grid, const Reduction& reduction, float* output) {
    constexpr int kVectors = 4;
    Index at = 0;
    for (; at + kVectors * kLanes <= grid.channels; at += kVectors * kLanes)
        reduceChannels<kVectors>(grid, WholeVector{at}, reduction, output);
    forEachVector(at, grid.channels,
                  [&](auto lanes) HWY_ATTR { reduceChannels<1>(grid, lanes, reduction, output); });
}

struct Maximum {
    HWY_INLINE Vector start() const { return splat(-std::numeric_limits<float>::infinity()); }
    HWY_INLINE Vector add(Vector x, Vector total) const { return larger(x, total); }
    HWY_INLINE Vector merge(Vector a, Vector b) const { return larger(a, b); }
    HWY_INLINE Vector finish(Vector total) const { return total; }
};

struct Mean {
    float divisor;
    /// A power of two on each term, which rounds nothing and keeps a sum of huge values finite.
    float scale;

    HWY_INLINE Vector start() const { return splat(0); }
    HWY_INLINE Vector add(Vector x, Vector total) const {
        return hn::MulAdd(x, splat(scale), total);
    }
    HWY_INLINE Vector merge(Vector a, Vector b) const { return hn::Add(a, b); }
    HWY_INLINE Vector finish(Vector total) const { return hn::Div(total, splat(divisor * scale)); }
};

inline void maxOfPixels(const PixelGrid& grid, float* output) {
    reducePixels(grid, Maximum{}, output);
}

inline void meanOfPixels(const PixelGrid& grid, float divisor, float* output) {
    const auto terms = std::bit_ceil(static_cast<std::uint64_t>(grid.rows * grid.columns));
    reducePixels(grid, Mean{divisor, 1 / static_cast<float>(terms)}, output);
}

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
