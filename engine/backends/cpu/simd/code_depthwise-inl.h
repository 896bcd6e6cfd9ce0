// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_CODE_DEPTHWISE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_CODE_DEPTHWISE_INL_H
#undef ARENASCOPE_SIMD_CODE_DEPTHWISE_INL_H
#else
#define ARENASCOPE_SIMD_CODE_DEPTHWISE_INL_H
#endif

#include "engine/backends/cpu/simd/code_packing-inl.h"
#include "engine/backends/cpu/simd/dots-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

#if HWY_TARGET <= HWY_AVX2

/// Interleaves `Taps` pixels, so that a word has that many taps of one channel. That leaves the
/// channels in the very order that packing undoes. `Groups` of taps is 0 if it is only known in
/// the run; otherwise the weights stay in registers.
template <class Dot, int Taps, int Groups>
class InterleavedTaps {
public:
    HWY_NOINLINE HWY_FLATTEN static void convolve(const CodeDepthwiseSlice& shared) {
        const CodeDepthwiseSlice job = shared; // A copy, which stores to the output cannot change.
        const CodePacker packer(job.rounding);
        const Index groups = Groups != 0 ? Groups : std::ssize(job.taps) / Taps;
        constexpr Index kHeld = 4 * (CodeDepthwiseSlice::FirstWeights + Groups);
        VectorArray<kHeld> held;
        ARENASCOPE_UNROLLED
        for (Index i = 0; i < kHeld; ++i)
            held[i] = loadVector(job.packed + i * kLanes);
        const auto operand = [&](Index which, Index v) HWY_ATTR {
            const Index i = 4 * which + v;
            return Groups != 0 || which < CodeDepthwiseSlice::FirstWeights
                       ? held[i]
                       : loadVector(job.packed + i * kLanes);
        };

        Code* y = job.output;
        for (Index row = 0; row < job.rows; ++row) {
            const Code* corner = job.input + row * job.rowStep;
            for (Index x = 0; x < job.columns;
                 ++x, corner += job.columnStep, y += job.outputStride) {
                VectorArray<4> sums;
                ARENASCOPE_UNROLLED
                for (Index v = 0; v < 4; ++v)
                    sums[v] = operand(CodeDepthwiseSlice::Offsets, v);
                _Pragma("GCC unroll 3") for (Index group = 0; group < groups; ++group) {
                    VectorArray<4> words;
                    interleave(corner, &job.taps[group * Taps], words);
                    ARENASCOPE_UNROLLED
                    for (Index v = 0; v < 4; ++v)
                        Dot::multiplyAdd(words[v],
                                         operand(CodeDepthwiseSlice::FirstWeights + group, v),
                                         sums[v]);
                }
                ARENASCOPE_UNROLLED
                for (Index v = 0; v < 4; ++v) {
                    const Vector sum =
                        hn::ConvertTo(Floats(), hn::BitCast(hn::RebindToSigned<Floats>(), sums[v]));
                    sums[v] = hn::Add(hn::Mul(sum, operand(CodeDepthwiseSlice::Scales, v)),
                                      operand(CodeDepthwiseSlice::Shifts, v));
                }
                store(packer.pack(sums), job.channels, y);
            }
        }
    }

private:
    HWY_INLINE static void interleave(const Code* corner, const Index* taps,
                                      VectorArray<4>& words) {
        using Part = hn::Repartition<std::conditional_t<Taps == 4, std::uint16_t, Code>, Floats>;
        const auto pairs = [&](Index tap, auto& lower, auto& upper) HWY_ATTR {
            const auto a = hn::LoadU(Bytes(), corner + taps[tap]);
            const auto b = hn::LoadU(Bytes(), corner + taps[tap + 1]);
            lower = hn::BitCast(Part(), hn::InterleaveLower(Bytes(), a, b));
            upper = hn::BitCast(Part(), hn::InterleaveUpper(Bytes(), a, b));
        };
        hn::Vec<Part> first[2]; // NOLINT(modernize-avoid-c-arrays)
        hn::Vec<Part> second[2]{hn::Zero(Part()),
                                hn::Zero(Part())}; // NOLINT(modernize-avoid-c-arrays)
        pairs(0, first[0], first[1]);
        if constexpr (Taps == 4)
            pairs(2, second[0], second[1]);
        ARENASCOPE_UNROLLED
        for (Index half = 0; half < 2; ++half) {
            words[2 * half] =
                hn::BitCast(Floats(), hn::InterleaveLower(Part(), first[half], second[half]));
            words[2 * half + 1] =
                hn::BitCast(Floats(), hn::InterleaveUpper(Part(), first[half], second[half]));
        }
    }

    HWY_INLINE static void store(hn::Vec<Bytes> codes, Index count, Code* y) {
        if (count == kByteLanes)
            hn::StoreU(codes, Bytes(), y);
        else if (count == kByteLanes / 2)
            hn::StoreU(hn::LowerHalf(codes), hn::Half<Bytes>(), y);
        else
            hn::BlendedStore(codes, hn::FirstN(Bytes(), count), Bytes(), y);
    }
};

template <class Dot, int Taps>
void convolveCodeSlice(const CodeDepthwiseSlice& job) {
    if constexpr (kRegisters >= 32 && Taps == 4)
        if (job.taps.size() == 12) // A window of 3×3.
            return InterleavedTaps<Dot, Taps, 3>::convolve(job);
    InterleavedTaps<Dot, Taps, 0>::convolve(job);
}

inline constexpr std::array kCodeDepthwise{convolveCodeSlice<VnniDot, 4>,
                                           convolveCodeSlice<PairDot, 2>};

#else

inline constexpr std::array<void (*)(const CodeDepthwiseSlice&), 0> kCodeDepthwise{};

#endif

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
