// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_BF16_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_BF16_INL_H
#undef ARENASCOPE_SIMD_BF16_INL_H
#else
#define ARENASCOPE_SIMD_BF16_INL_H
#endif

#include "engine/backends/cpu/simd/lanes-inl.h"
#include "engine/backends/cpu/simd/product-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

using Bf16Bits = std::uint16_t;

/// In assembly, since Highway 1.0 has no target in which the intrinsics compile.
struct Bf16Dot : FloatDot {
    static constexpr Extension kNeeds = HWY_TARGET == HWY_AVX3   ? Extension::Avx512Bf16
                                        : HWY_TARGET == HWY_NEON ? Extension::ArmBf16
                                                                 : Extension::None;

    HWY_INLINE static void multiplyAdd(Vector left, Vector right, Vector& sums) {
#if HWY_TARGET == HWY_AVX3
        asm("vdpbf16ps %2, %1, %0" : "+v"(sums.raw) : "v"(left.raw), "v"(right.raw));
#elif HWY_TARGET == HWY_NEON
        asm(".arch armv8.2-a+crypto+bf16\n\tbfdot %0.4s, %1.8h, %2.8h"
            : "+w"(sums.raw)
            : "w"(left.raw), "w"(right.raw));
#else
        const hn::RebindToUnsigned<Floats> words;
        const auto upper = [&](Vector pairs) HWY_ATTR {
            return hn::And(pairs, hn::BitCast(Floats(), hn::Set(words, 0xFFFF0000U)));
        };
        const auto lower = [&](Vector pairs) HWY_ATTR {
            return hn::BitCast(Floats(), hn::ShiftLeft<16>(hn::BitCast(words, pairs)));
        };
        sums = hn::MulAdd(lower(left), lower(right), hn::MulAdd(upper(left), upper(right), sums));
#endif
    }
};

template <class Tag>
HWY_INLINE auto narrowed(Tag, hn::Vec<Tag> x) {
    const hn::Rebind<Bf16Bits, Tag> halves;
#if HWY_TARGET == HWY_AVX3
    hn::Vec<decltype(halves)> y;
    asm("vcvtneps2bf16 %1, %0" : "=v"(y.raw) : "v"(x.raw));
    return y;
#else
    const hn::RebindToUnsigned<Tag> words;
    const auto bits = hn::BitCast(words, x);
    const auto isOdd = hn::And(hn::ShiftRight<16>(bits), hn::Set(words, 1));
    const auto rounded = hn::Add(bits, hn::Add(isOdd, hn::Set(words, 0x7FFF)));
    const auto kept = hn::IfThenElse(hn::RebindMask(words, hn::IsNaN(x)),
                                     hn::Or(bits, hn::Set(words, 0x400000)), rounded);
    return hn::TruncateTo(halves, hn::ShiftRight<16>(kept));
#endif
}

template <class Tag>
HWY_INLINE hn::Vec<Tag> loadWidened(Tag floats, const float* from) {
    return hn::LoadU(floats, from);
}

template <class Tag>
HWY_INLINE hn::Vec<Tag> loadWidened(Tag floats, const Bf16Bits* from) {
    const auto halves = hn::LoadU(hn::Rebind<Bf16Bits, Tag>(), from);
    return hn::BitCast(floats,
                       hn::ShiftLeft<16>(hn::PromoteTo(hn::RebindToUnsigned<Tag>(), halves)));
}

HWY_FLATTEN inline void narrowRow(const float* x, void* y, Index count) {
    fillRow<Floats>(static_cast<Bf16Bits*>(y), count, [=](auto floats, Index at) HWY_ATTR {
        return narrowed(floats, hn::LoadU(floats, x + at));
    });
}

/// A `Residual` of void is none. Of the activations it applies only a clamp.
template <class Residual, class To>
HWY_NOINLINE HWY_FLATTEN void storeSumsAs(const float* sums, Index stride, Index rows,
                                          Index columns, Output output) {
    const bool clamps = output.activation.kind == Activation::Kind::Clamp;
    const float low = clamps ? output.activation.alpha : -INFINITY;
    const float high = clamps ? output.activation.beta : INFINITY;
    for (Index row = 0; row < rows; ++row, sums += stride) {
        auto* y = reinterpret_cast<To*>(output.data + row * output.stride);
        fillRow<Floats>(y, columns, [&](auto floats, Index at) HWY_ATTR {
            auto value = hn::LoadU(floats, sums + at);
            if constexpr (!std::is_void_v<Residual>) {
                const float* added = output.residual + row * output.residualStride;
                value = hn::Add(value,
                                loadWidened(floats, reinterpret_cast<const Residual*>(added) + at));
            }
            value = clampLanes(floats, value, low, high);
            if constexpr (std::is_same_v<To, float>)
                return value;
            else
                return narrowed(floats, value);
        });
    }
}

template <class To>
void storeSums(const float* sums, Index stride, Index rows, Index columns, const Output& output) {
    (output.residual == nullptr ? storeSumsAs<void, To>
     : output.residualIsBf16    ? storeSumsAs<Bf16Bits, To>
                                : storeSumsAs<float, To>)(sums, stride, rows, columns, output);
}

inline void finishSums(float* sums, Index stride, Index rows, Index columns, const Output& output) {
    Output rest = output;
    if (output.activation.kind != Activation::Kind::None &&
        output.activation.kind != Activation::Kind::Clamp) {
        if (output.residual != nullptr)
            storeSums<float>(sums, stride, rows, columns,
                             {.data = sums,
                              .stride = stride,
                              .residual = output.residual,
                              .residualStride = output.residualStride,
                              .residualIsBf16 = output.residualIsBf16});
        activateUnlessClamp(output.activation, sums, stride, rows, columns);
        rest.residual = nullptr;
    }
    (output.isBf16 ? storeSums<Bf16Bits> : storeSums<float>)(sums, stride, rows, columns, rest);
}

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
