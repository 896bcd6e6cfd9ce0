// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_MATH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_MATH_INL_H
#undef ARENASCOPE_SIMD_MATH_INL_H
#else
#define ARENASCOPE_SIMD_MATH_INL_H
#endif

#include "engine/backends/cpu/simd/vector-inl.h"

#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

/// Coefficients start at the highest power.
template <class... Lower>
HWY_INLINE Vector polynomial(Vector x, float highest, Lower... lower) {
    Vector sum = splat(highest);
    ((sum = hn::MulAdd(sum, x, splat(lower))), ...);
    return sum;
}

HWY_INLINE Vector expOf(Vector x) {
    // Past these the result is 0 or infinite.
    x = clamp(x, splat(-104), splat(89));

    // x = n·ln 2 + r. Adding the rounder leaves n + 254 in the low bits.
    constexpr float kRounder = 0x1.8p23F + 254;
    const Vector shifted = hn::MulAdd(x, splat(std::numbers::log2e_v<float>), splat(kRounder));
    const Vector n = hn::Sub(shifted, splat(kRounder));
    constexpr double kLn2Head = 355.0 / 512; // Short enough for its product with n to be exact.
    Vector r = hn::NegMulAdd(n, splat(kLn2Head), x);
    r = hn::NegMulAdd(n, splat(std::numbers::ln2 - kLn2Head), r);
    const Vector power = polynomial(r, 0.00137513926F, 0.00836894888F, 0.0416695368F, 0.166665182F,
                                    0.499999886F, 1.0F, 1.0F);

    // 2ⁿ comes as two factors, so that the result overflows and underflows by itself.
    const auto exponents = hn::BitCast(hn::RebindToUnsigned<Floats>(), shifted);
    const auto first = hn::ShiftRight<1>(exponents);
    const auto second = hn::Sub(exponents, first);
    return hn::Mul(hn::Mul(power, hn::BitCast(Floats(), hn::ShiftLeft<23>(first))),
                   hn::BitCast(Floats(), hn::ShiftLeft<23>(second)));
}

/// An odd function that levels off: `estimate` within ±`limit`, and exactly ±1 past it.
HWY_INLINE Vector saturate(Vector x, float limit, Vector estimate) {
    return hn::IfThenElse(hn::Gt(hn::Abs(x), splat(limit)), hn::CopySignToAbs(splat(1), x),
                          clamp(estimate, splat(-1), splat(1)));
}

// The next two are minimax fits of x·P(x²)/Q(x²), with a relative error under 5e-7 in floats.

HWY_INLINE Vector erfOf(Vector x) {
    const Vector square = hn::Mul(x, x);
    const Vector p = polynomial(square, 2.06647155e-06F, 0.000285062561F, 0.00373835955F,
                                0.0526681244F, 0.189667135F, 2 * std::numbers::inv_sqrtpi_v<float>);
    const Vector q = polynomial(square, 3.827002e-05F, 0.00115737948F, 0.014914304F, 0.113819085F,
                                0.501420915F, 1.0F);
    return saturate(x, 3.9F, hn::Div(hn::Mul(x, p), q));
}

HWY_INLINE Vector tanhOf(Vector x) {
    const Vector square = hn::Mul(x, x);
    const Vector p =
        polynomial(square, 1.33547333e-08F, 2.06091408e-05F, 0.00349559193F, 0.133810297F, 1.0F);
    const Vector q =
        polynomial(square, 7.77658954e-07F, 0.000328564085F, 0.025876997F, 0.467143446F, 1.0F);
    return saturate(x, 9, hn::Div(hn::Mul(x, p), q));
}

/// factor / (1 + exp(−x)). The sum hides what underflows, so this needs less care than `expOf`.
HWY_INLINE Vector timesSigmoid(Vector factor, Vector x) {
    x = clamp(x, splat(-89), splat(87));

    // −x = n·ln 2 − r. Adding the rounder leaves n + 127 in the low bits, and 2¹²⁸ is infinite.
    constexpr float kRounder = 0x1.8p23F + 127;
    const Vector shifted = hn::MulAdd(x, splat(-std::numbers::log2e_v<float>), splat(kRounder));
    const Vector n = hn::Sub(shifted, splat(kRounder));
    const Vector r = hn::MulAdd(n, splat(std::numbers::ln2_v<float>), x);
    const Vector power = polynomial(r, -0.00829030584F, 0.0418979891F, -0.166676367F, 0.499991491F,
                                    -0.999999707F, 1.0F);
    const auto exponent = hn::ShiftLeft<23>(hn::BitCast(hn::RebindToUnsigned<Floats>(), shifted));
    return hn::Div(factor, hn::MulAdd(power, hn::BitCast(Floats(), exponent), splat(1)));
}

HWY_INLINE Vector hardSigmoidOf(Vector x, float alpha, float beta) {
    return clamp(hn::MulAdd(x, splat(alpha), splat(beta)), splat(0), splat(1));
}

HWY_INLINE Vector leakyReluOf(Vector x, Vector slope) {
    return hn::IfThenElse(hn::Lt(x, splat(0)), hn::Mul(x, slope), x);
}

HWY_INLINE Vector geluOf(Vector x) {
    const Vector erf = erfOf(hn::Mul(x, splat(std::numbers::sqrt2_v<float> / 2)));
    return hn::Mul(x, hn::MulAdd(erf, splat(0.5F), splat(0.5F)));
}

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
