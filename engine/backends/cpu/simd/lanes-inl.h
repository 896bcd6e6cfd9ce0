// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_LANES_INL_H
#undef ARENASCOPE_SIMD_LANES_INL_H
#else
#define ARENASCOPE_SIMD_LANES_INL_H
#endif

#include "engine/backends/cpu/simd/codes.h"
#include "engine/backends/cpu/simd/vector-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

/// Fills a row with the vectors that `compute(tag, at)` gives. Few processors can store part of a
/// vector of bytes, so the last vector overlaps the one before it. It is computed first, which
/// lets `y` be an operand too.
template <class Tag, class Element, class Compute>
HWY_INLINE void fillRow(Element* y, Index count, const Compute& compute) {
    constexpr Index kWidth = hn::MaxLanes(Tag());
    const hn::Rebind<Element, Tag> stored;
    if (count >= kWidth) {
        const Index last = count - kWidth;
        const auto tail = compute(Tag(), last);
        for (Index at = 0; at < last; at += kWidth)
            hn::StoreU(compute(Tag(), at), stored, y + at);
        hn::StoreU(tail, stored, y + last);
    } else if constexpr (kWidth > 1) {
        constexpr std::size_t kNarrower = kWidth > 16 ? 16 : kWidth > 4 ? 4 : 1;
        fillRow<hn::CappedTag<hn::TFromD<Tag>, kNarrower>>(y, count, compute);
    }
}

/// As unsigned codes, in the lanes of `wide`.
template <class Wide>
HWY_INLINE hn::Vec<Wide> loadUnsigned(Wide wide, const Code* from, Coding coding) {
    return hn::Xor(hn::PromoteTo(wide, hn::LoadU(hn::Rebind<Code, Wide>(), from)),
                   hn::Set(wide, static_cast<hn::TFromD<Wide>>(coding.flip())));
}

template <class Wide>
HWY_INLINE hn::Vec<Wide> loadLessZeroPoint(Wide wide, const Code* from, Coding coding) {
    return hn::Sub(loadUnsigned(wide, from, coding),
                   hn::Set(wide, static_cast<hn::TFromD<Wide>>(coding.unsignedZeroPoint())));
}

/// NaN stays NaN.
template <class Tag>
HWY_INLINE hn::Vec<Tag> clampLanes(Tag floats, hn::Vec<Tag> x, float low, float high) {
    if constexpr (kIsAvx)
        return hn::Min(hn::Set(floats, high), hn::Max(hn::Set(floats, low), x));
    x = hn::IfThenElse(hn::Lt(x, hn::Set(floats, low)), hn::Set(floats, low), x);
    return hn::IfThenElse(hn::Gt(x, hn::Set(floats, high)), hn::Set(floats, high), x);
}

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
