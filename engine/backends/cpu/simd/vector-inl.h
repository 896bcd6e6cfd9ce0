// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_VECTOR_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_VECTOR_INL_H
#undef ARENASCOPE_SIMD_VECTOR_INL_H
#else
#define ARENASCOPE_SIMD_VECTOR_INL_H
#endif

#include "engine/backends/cpu/simd/kernels.h"

#include <hwy/highway.h>

/// Unrolls the next loop wholly, so that the arrays it indexes can live in registers.
#define ARENASCOPE_UNROLLED _Pragma("GCC unroll 32")

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::ScalableTag<float>;
using Vector = hn::Vec<Floats>;

/// Not std::array, whose constructor is compiled without the instruction set that Vector needs.
template <std::size_t Count>
using VectorArray = Vector[Count]; // NOLINT(modernize-avoid-c-arrays)

inline constexpr Index kLanes = hn::MaxLanes(Floats());
inline constexpr bool kIsAvx = HWY_TARGET <= HWY_AVX2;
/// The portable kernels take the larger count too, so every machine tests the wide tiles.
inline constexpr int kRegisters = HWY_TARGET == HWY_AVX2 ? 16 : 32;

HWY_INLINE Vector splat(float value) {
    return hn::Set(Floats(), value);
}

HWY_INLINE Vector loadVector(const float* from) {
    return hn::LoadU(Floats(), from);
}

/// Keeps the compiler from loading `x` again for each use.
HWY_INLINE void keepInRegister([[maybe_unused]] Vector& x) {
#if HWY_TARGET <= HWY_AVX2
    asm("" : "+v"(x.raw));
#endif
}

// In the next three, NaN stays NaN. With AVX, a comparison with NaN gives the second operand.

HWY_INLINE Vector atLeast(Vector x, Vector low) {
    if constexpr (kIsAvx)
        return hn::Max(low, x);
    else
        return hn::IfThenElse(hn::Lt(x, low), low, x);
}

HWY_INLINE Vector atMost(Vector x, Vector high) {
    if constexpr (kIsAvx)
        return hn::Min(high, x);
    else
        return hn::IfThenElse(hn::Gt(x, high), high, x);
}

HWY_INLINE Vector clamp(Vector x, Vector low, Vector high) {
    return atMost(atLeast(x, low), high);
}

/// `best`, unless `x` is a larger number.
HWY_INLINE Vector larger(Vector x, Vector best) {
    if constexpr (kIsAvx)
        return hn::Max(x, best);
    else
        return hn::IfThenElse(hn::Gt(x, best), x, best);
}

HWY_INLINE float sumOfLanes(Vector x) {
    return hn::GetLane(hn::SumOfLanes(Floats(), x));
}

/// The vector at position `at` of any row.
struct WholeVector {
    Index at;

    HWY_INLINE Vector load(const float* row) const { return loadVector(row + at); }
    HWY_INLINE void store(Vector x, float* row) const { hn::StoreU(x, Floats(), row + at); }
    HWY_INLINE Vector padWith(Vector x, float) const { return x; }
};

/// The last `count` floats of any row, which do not fill a vector. Nothing past them is touched.
struct PartialVector {
    Index at;
    Index count;

    /// The same, in a form in which GCC 14 can see that a copy fits a vector.
    HWY_INLINE Index boundedCount() const { return std::min(count, kLanes); }

    HWY_INLINE Vector load(const float* row) const {
        if constexpr (kIsAvx) {
            return hn::MaskedLoad(hn::FirstN(Floats(), count), Floats(), row + at);
        } else {
            std::array<float, kLanes> lanes{};
            std::copy_n(row + at, boundedCount(), lanes.data());
            return loadVector(lanes.data());
        }
    }
    HWY_INLINE void store(Vector x, float* row) const {
        if constexpr (kIsAvx) {
            hn::BlendedStore(x, hn::FirstN(Floats(), count), Floats(), row + at);
        } else {
            std::array<float, kLanes> lanes;
            hn::StoreU(x, Floats(), lanes.data());
            std::copy_n(lanes.data(), boundedCount(), row + at);
        }
    }
    /// Replaces the lanes past the row's end.
    HWY_INLINE Vector padWith(Vector x, float filler) const {
        return hn::IfThenElse(hn::FirstN(Floats(), count), x, splat(filler));
    }
};

/// Calls `visit` with each WholeVector from `begin` to `end`, and then any PartialVector.
template <class Visit>
HWY_INLINE void forEachVector(Index begin, Index end, const Visit& visit) {
    Index at = begin;
    for (; at + kLanes <= end; at += kLanes)
        visit(WholeVector{at});
    if constexpr (kLanes > 1) {
        if (at < end)
            visit(PartialVector{at, end - at});
    }
}

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
