// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_DOTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_DOTS_INL_H
#undef ARENASCOPE_SIMD_DOTS_INL_H
#else
#define ARENASCOPE_SIMD_DOTS_INL_H
#endif

#include "engine/backends/cpu/simd/blocked_product.h"
#include "engine/backends/cpu/simd/code_kernels.h"
#include "engine/backends/cpu/simd/product-inl.h"

#include <cstring>

// The instructions that multiply words of codes, each as a Dot of product-inl.h. They are written
// in assembly, since Highway 1.0 has no target in which their intrinsics compile.

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

struct IntegerDot {
    static constexpr bool kGivesIntegers = true;

    HWY_INLINE static Vector result(Vector sums) { return sums; }
    HWY_INLINE static Vector add(Vector a, Vector b) {
        const hn::RebindToUnsigned<Floats> words;
        return hn::BitCast(Floats(), hn::Add(hn::BitCast(words, a), hn::BitCast(words, b)));
    }
};

/// As fast as float32, on any processor.
struct WholeFloatDot : IntegerDot {
    static_assert(kMaxDepthBlock * 255 * 255 <= 1 << 24);

    HWY_INLINE static void multiplyAdd(Vector left, Vector right, Vector& sums) {
        sums = hn::MulAdd(left, right, sums);
    }
    HWY_INLINE static Vector result(Vector sums) {
        return hn::BitCast(Floats(), hn::ConvertTo(hn::RebindToSigned<Floats>(), sums));
    }
};

#if HWY_TARGET <= HWY_AVX2

/// vpmaddubsw would take four codes, but it saturates at 16 bits.
struct PairDot : IntegerDot {
    HWY_INLINE static void multiplyAdd(Vector left, Vector right, Vector& sums) {
        // In one piece, or GCC holds products back until a tile no longer fits in the registers.
        decltype(sums.raw) products;
        asm("vpmaddwd %3, %2, %1\n\tvpaddd %1, %0, %0"
            : "+v"(sums.raw), "=&v"(products)
            : "v"(left.raw), "v"(right.raw));
    }
    /// Both products first, which keeps more units busy. The second takes the place of `left`,
    /// since a full tile has no other register for it.
    HWY_INLINE static void multiplyAddTwo(Vector left, const Vector* right, Vector* sums) {
        decltype(left.raw) products;
        asm("vpmaddwd %4, %3, %2\n\tvpmaddwd %5, %3, %3\n\tvpaddd %2, %0, %0\n\tvpaddd %3, %1, %1"
            : "+v"(sums[0].raw), "+v"(sums[1].raw), "=&v"(products), "+v"(left.raw)
            : "v"(right[0].raw), "v"(right[1].raw));
    }
};

struct VnniDot : IntegerDot {
    HWY_INLINE static void multiplyAdd(Vector left, Vector right, Vector& sums) {
#if HWY_TARGET == HWY_AVX2
        asm("%{vex%} vpdpbusd %2, %1, %0" : "+x"(sums.raw) : "x"(left.raw), "x"(right.raw));
#else
        asm("vpdpbusd %2, %1, %0" : "+v"(sums.raw) : "v"(left.raw), "v"(right.raw));
#endif
    }
};

inline constexpr std::array kDotKernels{
    dotKernel<VnniDot>(WordFormat::UnsignedQuad, "vnni",
                       HWY_TARGET == HWY_AVX2 ? Extension::AvxVnni : Extension::Avx512Vnni),
    dotKernel<PairDot>(WordFormat::Pair, "pairs")};

#elif HWY_TARGET == HWY_NEON

struct ArmDot : IntegerDot {
    HWY_INLINE static void multiplyAdd(Vector left, Vector right, Vector& sums) {
        asm(".arch armv8.2-a+crypto+dotprod\n\tsdot %0.4s, %1.16b, %2.16b"
            : "+w"(sums.raw)
            : "w"(left.raw), "w"(right.raw));
    }
};

inline constexpr std::array kDotKernels{
    dotKernel<ArmDot>(WordFormat::SignedQuad, "dotprod", Extension::ArmDotProduct),
    dotKernel<WholeFloatDot>(WordFormat::Float, "floats")};

#else

/// What vpdpbusd and sdot do, so that every machine can test their formats.
template <class LeftByte>
struct PortableQuadDot : IntegerDot {
    HWY_NOINLINE static void multiplyAdd(Vector left, Vector right, Vector& sums) {
        std::array<LeftByte, 4 * kLanes> codes;
        std::array<std::int8_t, 4 * kLanes> weights;
        std::array<std::int32_t, kLanes> products{};
        std::memcpy(codes.data(), &left, sizeof codes);
        std::memcpy(weights.data(), &right, sizeof weights);
        for (Index i = 0; i < 4 * kLanes; ++i)
            products[i / 4] += codes[i] * weights[i];
        sums = add(sums,
                   hn::BitCast(Floats(), hn::LoadU(hn::RebindToSigned<Floats>(), products.data())));
    }
};

inline constexpr std::array kDotKernels{
    dotKernel<WholeFloatDot>(WordFormat::Float, "floats"),
    dotKernel<PortableQuadDot<std::uint8_t>>(WordFormat::UnsignedQuad, "unsigned quads"),
    dotKernel<PortableQuadDot<std::int8_t>>(WordFormat::SignedQuad, "signed quads")};

#endif

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
