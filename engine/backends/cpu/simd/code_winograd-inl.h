// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_CODE_WINOGRAD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_CODE_WINOGRAD_INL_H
#undef ARENASCOPE_SIMD_CODE_WINOGRAD_INL_H
#else
#define ARENASCOPE_SIMD_CODE_WINOGRAD_INL_H
#endif

#include "engine/backends/cpu/simd/code_kernels.h"
#include "engine/backends/cpu/simd/vector-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

#if HWY_TARGET <= HWY_AVX2

using Shorts = hn::Repartition<std::int16_t, Floats>;
using Sums = hn::RebindToSigned<Floats>;

/// Bᵀ, along one line of a patch.
template <class V>
HWY_INLINE std::array<V, 4> transformLine(V a, V b, V c, V d) {
    return {hn::Sub(a, c), hn::Add(b, c), hn::Sub(c, b), hn::Sub(b, d)};
}

/// Aᵀ.
template <class V>
HWY_INLINE std::array<V, 2> restoreLine(V a, V b, V c, V d) {
    return {hn::Add(hn::Add(a, b), c), hn::Sub(hn::Sub(b, c), d)};
}

HWY_FLATTEN inline void transformPairs(const CodeTile& shared) {
    const CodeTile tile = shared; // A copy, which the stores cannot change.
    for (Index at = 0; at < tile.words; at += kLanes) {
        std::array<std::array<hn::Vec<Shorts>, 4>, 4> rows;
        ARENASCOPE_UNROLLED
        for (Index y = 0; y < 4; ++y) {
            const auto pixel = [&](Index x) HWY_ATTR {
                return hn::BitCast(Shorts(), loadVector(tile.from + y * tile.rowStride +
                                                        x * tile.pixelStride + at));
            };
            rows[y] = transformLine(pixel(0), pixel(1), pixel(2), pixel(3));
        }
        ARENASCOPE_UNROLLED
        for (Index x = 0; x < 4; ++x) {
            const auto column = transformLine(rows[0][x], rows[1][x], rows[2][x], rows[3][x]);
            ARENASCOPE_UNROLLED
            for (Index y = 0; y < 4; ++y)
                hn::StoreU(hn::BitCast(Floats(), column[y]), Floats(),
                           tile.to + (4 * y + x) * tile.pointStride + at);
        }
    }
}

HWY_FLATTEN inline void restoreSums(const CodeTile& shared, const std::int32_t* bias) {
    const CodeTile tile = shared;
    for (Index at = 0; at < tile.words; at += kLanes) {
        std::array<std::array<hn::Vec<Sums>, 2>, 4> rows;
        ARENASCOPE_UNROLLED
        for (Index y = 0; y < 4; ++y) {
            const auto point = [&](Index x) HWY_ATTR {
                return hn::BitCast(Sums(),
                                   loadVector(tile.from + (4 * y + x) * tile.pointStride + at));
            };
            rows[y] = restoreLine(point(0), point(1), point(2), point(3));
        }
        const auto offset = hn::LoadU(Sums(), bias + at);
        ARENASCOPE_UNROLLED
        for (Index x = 0; x < 2; ++x) {
            const auto column = restoreLine(rows[0][x], rows[1][x], rows[2][x], rows[3][x]);
            ARENASCOPE_UNROLLED
            for (Index y = 0; y < 2; ++y)
                hn::StoreU(hn::BitCast(Floats(), hn::Add(hn::ShiftRight<2>(column[y]), offset)),
                           Floats(), tile.to + y * tile.rowStride + x * tile.pixelStride + at);
        }
    }
}

#endif

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
