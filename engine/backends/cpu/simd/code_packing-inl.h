// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_CODE_PACKING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_CODE_PACKING_INL_H
#undef ARENASCOPE_SIMD_CODE_PACKING_INL_H
#else
#define ARENASCOPE_SIMD_CODE_PACKING_INL_H
#endif

#include "engine/backends/cpu/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

#if HWY_TARGET <= HWY_AVX2

using Bytes = hn::ScalableTag<Code>;
inline constexpr Index kByteLanes = hn::MaxLanes(Bytes());

/// Rounds four vectors into one of codes, by x86's saturating packs. They work within each 16
/// bytes, which get four numbers from each vector in turn.
class CodePacker {
public:
    /// It counts up from the lowest code, which serves both signed and unsigned ones.
    HWY_INLINE explicit CodePacker(Rounding rounding) {
        const auto low = static_cast<int>(std::nearbyint(rounding.low));
        const auto high = static_cast<int>(std::nearbyint(rounding.high));
        low_ = hn::Set(Halves(), static_cast<std::int16_t>(low));
        span_ = hn::Set(Bytes(), static_cast<Code>(high - low));
        lowest_ = hn::Set(Bytes(), static_cast<Code>(low + rounding.zeroPoint));
    }

    /// For numbers that are no NaN.
    HWY_INLINE hn::Vec<Bytes> pack(const VectorArray<4>& numbers) const {
        const auto aboveLow = [this](Vector a, Vector b) HWY_ATTR {
            return hn::SaturatedSub(packIntegers(nearest(a), nearest(b)), low_);
        };
        const auto first = aboveLow(numbers[0], numbers[1]).raw;
        const auto second = aboveLow(numbers[2], numbers[3]).raw;
#if HWY_TARGET == HWY_AVX3
        const hn::Vec<Bytes> steps{_mm512_packus_epi16(first, second)};
#else
        const hn::Vec<Bytes> steps{_mm256_packus_epi16(first, second)};
#endif
        return hn::Add(hn::Min(steps, span_), lowest_);
    }

    /// The same, with each vector's codes together.
    HWY_INLINE hn::Vec<Bytes> packInOrder(const VectorArray<4>& numbers) const {
        constexpr int kSixteens = kByteLanes / 16;
        const auto word = hn::Iota(Integers(), 0);
        const auto source =
            hn::Add(hn::ShiftLeft<2>(hn::And(word, hn::Set(Integers(), kSixteens - 1))),
                    hn::ShiftRight<kSixteens / 2>(word));
        return hn::BitCast(Bytes(), hn::TableLookupLanes(hn::BitCast(Integers(), pack(numbers)),
                                                         hn::IndicesFromVec(Integers(), source)));
    }

private:
    using Integers = hn::RebindToSigned<Floats>;
    using Halves = hn::Repartition<std::int16_t, Floats>;

    /// A positive overflow would give the lowest integer. Positive floats are ordered as their
    /// bits.
    HWY_INLINE static hn::Vec<Integers> nearest(Vector x) {
        const auto bits =
            hn::Min(hn::BitCast(Integers(), x), hn::BitCast(Integers(), splat(0x1p30F)));
#if HWY_TARGET == HWY_AVX3
        return {_mm512_cvtps_epi32(hn::BitCast(Floats(), bits).raw)};
#else
        return {_mm256_cvtps_epi32(hn::BitCast(Floats(), bits).raw)};
#endif
    }

    HWY_INLINE static hn::Vec<Halves> packIntegers(hn::Vec<Integers> a, hn::Vec<Integers> b) {
#if HWY_TARGET == HWY_AVX3
        return {_mm512_packs_epi32(a.raw, b.raw)};
#else
        return {_mm256_packs_epi32(a.raw, b.raw)};
#endif
    }

    hn::Vec<Halves> low_;
    hn::Vec<Bytes> span_;
    hn::Vec<Bytes> lowest_;
};

#endif

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
