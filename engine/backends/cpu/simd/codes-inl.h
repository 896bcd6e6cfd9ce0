// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_CODES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_CODES_INL_H
#undef ARENASCOPE_SIMD_CODES_INL_H
#else
#define ARENASCOPE_SIMD_CODES_INL_H
#endif

#include "engine/backends/cpu/simd/code_kernels.h"
#include "engine/backends/cpu/simd/code_packing-inl.h"
#include "engine/backends/cpu/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

/// A sum with this has no fraction left, and ends in the nearest integer's bits.
inline constexpr float kIntegerRounder = 0x1.8p23F;

template <class Tag>
HWY_INLINE hn::Vec<Tag> loadAsFloats(Tag floats, const Code* from, Coding coding) {
    return hn::ConvertTo(floats, loadLessZeroPoint(hn::RebindToSigned<Tag>(), from, coding));
}

/// For an `x` that has no NaN.
template <class Tag>
HWY_INLINE hn::Vec<Tag> withinRange(Tag floats, hn::Vec<Tag> x, Rounding rounding) {
    return hn::Min(hn::Max(x, hn::Set(floats, rounding.low)), hn::Set(floats, rounding.high));
}

template <class Tag>
HWY_INLINE auto roundedCodes(Tag floats, hn::Vec<Tag> x, Rounding rounding) {
    const hn::RebindToUnsigned<Tag> words;
    const auto nearest =
        hn::Add(withinRange(floats, x, rounding), hn::Set(floats, kIntegerRounder));
    const auto zeroPoint = hn::Set(words, static_cast<std::uint32_t>(rounding.zeroPoint));
    const auto codes = hn::Add(hn::BitCast(words, nearest), zeroPoint);
#if HWY_TARGET == HWY_AVX3
    if constexpr (std::is_same_v<Tag, Floats>) // Highway 1.0 takes two shuffles.
        return hn::Vec128<Code>{_mm512_cvtepi32_epi8(codes.raw)};
    else
#endif
        return hn::TruncateTo(hn::Rebind<Code, Tag>(), codes);
}

HWY_FLATTEN inline void quantizeRow(const float* x, float scale, Coding coding, Code* y,
                                    Index count) {
    const Rounding rounding = Rounding::to(coding);
    const auto unitsAt = [=](auto floats, Index at) HWY_ATTR {
        const auto units = hn::Div(hn::LoadU(floats, x + at), hn::Set(floats, scale));
        const auto codeZero = hn::Set(floats, static_cast<float>(-coding.zeroPoint));
        return hn::IfThenElse(hn::IsNaN(units), codeZero, units);
    };
    Index first = 0;
#if HWY_TARGET <= HWY_AVX2
    for (const CodePacker packer(rounding); first + kByteLanes <= count; first += kByteLanes) {
        VectorArray<4> units;
        ARENASCOPE_UNROLLED
        for (Index v = 0; v < 4; ++v)
            units[v] = unitsAt(Floats(), first + v * kLanes);
        hn::StoreU(packer.packInOrder(units), Bytes(), y + first);
    }
#endif
    fillRow<Floats>(y + first, count - first, [=](auto floats, Index at) HWY_ATTR {
        return roundedCodes(floats, unitsAt(floats, first + at), rounding);
    });
}

HWY_FLATTEN inline void dequantizeRow(const Code* x, Coding coding, float scale, float* y,
                                      Index count) {
    fillRow<Floats>(y, count, [=](auto floats, Index at) HWY_ATTR {
        return hn::Mul(loadAsFloats(floats, x + at, coding), hn::Set(floats, scale));
    });
}

HWY_FLATTEN inline void codesToWords(const Code* x, Coding coding, WordFormat format, void* words,
                                     Index count) {
    if (format == WordFormat::Float) {
        fillRow<Floats>(static_cast<float*>(words), count, [=](auto floats, Index at) HWY_ATTR {
            return loadAsFloats(floats, x + at, coding);
        });
    } else if (format == WordFormat::Pair) {
        fillRow<hn::ScalableTag<std::int16_t>>(static_cast<std::int16_t*>(words), count,
                                               [=](auto halves, Index at) HWY_ATTR {
                                                   return loadLessZeroPoint(halves, x + at, coding);
                                               });
    } else {
        const Code flip = coding.isSigned == (format == WordFormat::SignedQuad) ? 0 : 0x80;
        fillRow<hn::ScalableTag<Code>>(
            static_cast<Code*>(words), count, [=](auto bytes, Index at) HWY_ATTR {
                return hn::Xor(hn::LoadU(bytes, x + at), hn::Set(bytes, flip));
            });
    }
}

template <class Lane>
HWY_INLINE void interleaveLanes(const Lane* planes, Index stride, Lane* pixels, Index count) {
    using Lanes = hn::CappedTag<Lane, 16 / sizeof(Lane)>;
    constexpr Index kWidth = hn::MaxLanes(Lanes());
    Index at = 0;
    for (; at + kWidth <= count; at += kWidth) {
        const auto plane = [&](Index index) HWY_ATTR {
            return hn::LoadU(Lanes(), planes + index * stride + at);
        };
        hn::StoreInterleaved4(plane(0), plane(1), plane(2), plane(3), Lanes(), pixels + 4 * at);
    }
    for (Index lane = 4 * at; lane < 4 * count; ++lane)
        pixels[lane] = planes[lane % 4 * stride + lane / 4];
}

HWY_FLATTEN inline void interleavePlanes(const void* planes, Index stride, Index laneBytes,
                                         void* pixels, Index count) {
    if (laneBytes == 1)
        interleaveLanes(static_cast<const Code*>(planes), stride, static_cast<Code*>(pixels),
                        count);
    else
        interleaveLanes(static_cast<const std::uint16_t*>(planes), stride,
                        static_cast<std::uint16_t*>(pixels), count);
}

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
