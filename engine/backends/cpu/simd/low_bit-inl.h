// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_LOW_BIT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_LOW_BIT_INL_H
#undef ARENASCOPE_SIMD_LOW_BIT_INL_H
#else
#define ARENASCOPE_SIMD_LOW_BIT_INL_H
#endif

#include "engine/backends/cpu/simd/low_bit_kernels.h"
#include "engine/backends/cpu/simd/product-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

using CodeWords = hn::RebindToUnsigned<Floats>;
using CodeVector = hn::Vec<CodeWords>;

/// Far enough for memory to answer before the loop arrives.
inline constexpr Index kWordsAhead = 1024;

/// The code that starts at bit `shift`, left in its place: it is 2^shift times too large.
template <int Bits>
HWY_INLINE Vector maskedCode(CodeVector words, int shift) {
    const CodeVector code = hn::And(words, hn::Set(CodeWords(), ((1U << Bits) - 1) << shift));
    return hn::ConvertTo(Floats(), hn::BitCast(hn::RebindToSigned<Floats>(), code));
}

template <int Bits>
HWY_INLINE Vector zeroPointsAt(const LowBitPanel& panel, Index at) {
    if (panel.zeroPoints == nullptr)
        return splat(1 << (Bits - 1));
    const auto bytes = hn::LoadU(hn::Rebind<std::uint8_t, Floats>(), panel.zeroPoints + at);
    return hn::ConvertTo(Floats(), hn::PromoteTo(hn::RebindToSigned<Floats>(), bytes));
}

HWY_INLINE void prefetchWordsAfter(const std::uint32_t* row) {
    for (Index at = 0; at < kPanelWidth; at += kCacheLineFloats)
        __builtin_prefetch(row + kWordsAhead + at);
}

/// For 16 elements in a row, one over the place of each one's code in its half of a word. Scaling
/// the row by these once saves a shift for each code.
template <int Bits>
inline constexpr std::array<float, 16> kInversePlaces = [] {
    std::array<float, 16> factors{};
    for (int k = 0; k < 16; ++k)
        factors[k] = 1 / static_cast<float>(1 << (k * Bits % 16));
    return factors;
}();

template <int Bits>
void prepareLowBitRow(const float* x, Index depth, Index blockSize, const LowBitRow& row) {
    for (Index first = 0, block = 0; first < depth; first += blockSize, ++block) {
        Vector sum = splat(0);
        forEachVector(first, std::min(first + blockSize, depth), [&](auto lanes) HWY_ATTR {
            const Vector values = lanes.load(x);
            sum = hn::Add(sum, values);
            const Vector factors = loadVector(kInversePlaces<Bits>.data() + lanes.at % 16);
            lanes.store(hn::Mul(values, factors), row.elements);
        });
        row.blockSums[block] = sumOfLanes(sum);
    }
    std::fill(row.elements + depth, row.elements + roundUp(depth, blockSize), 0.0F);
}

/// Each block adds scale·(Σ x·code − zero point·Σ x).
template <int Bits>
void multiplyLowBitRow(const LowBitRow& row, const LowBitPanel& panel, const float* bias,
                       float* sums) {
    constexpr int kCodes = 32 / Bits;
    constexpr int kChains = 2; // For each vector, or a sum would wait for the one before.
    VectorArray<kPanelVectors> totals;
    ARENASCOPE_UNROLLED
    for (int v = 0; v < kPanelVectors; ++v)
        totals[v] = loadVector(bias + v * kLanes);

    const float* x = row.elements;
    const std::uint32_t* words = panel.words;
    for (Index block = 0; block < panel.blocks; ++block) {
        VectorArray<kPanelVectors * kChains> chains;
        ARENASCOPE_UNROLLED
        for (Vector& chain : chains)
            chain = splat(0);
        for (const float* end = x + panel.blockSize; x < end; x += kCodes, words += kPanelWidth) {
            prefetchWordsAfter(words);
            ARENASCOPE_UNROLLED
            for (int code = 0; code < kCodes; ++code) {
                const Vector factor = splat(x[code]);
                ARENASCOPE_UNROLLED
                for (int v = 0; v < kPanelVectors; ++v) {
                    const CodeVector word = hn::LoadU(CodeWords(), words + v * kLanes);
                    const CodeVector half = code < kCodes / 2 ? word : hn::ShiftRight<16>(word);
                    Vector& chain = chains[v * kChains + code % kChains];
                    chain = hn::MulAdd(maskedCode<Bits>(half, code * Bits % 16), factor, chain);
                }
            }
        }
        ARENASCOPE_UNROLLED
        for (int v = 0; v < kPanelVectors; ++v) {
            const Index at = block * kPanelWidth + v * kLanes;
            const Vector sum =
                hn::NegMulAdd(zeroPointsAt<Bits>(panel, at), splat(row.blockSums[block]),
                              hn::Add(chains[v * kChains], chains[v * kChains + 1]));
            totals[v] = hn::MulAdd(sum, loadVector(panel.scales + at), totals[v]);
        }
    }
    ARENASCOPE_UNROLLED
    for (int v = 0; v < kPanelVectors; ++v)
        hn::StoreU(totals[v], Floats(), sums + v * kLanes);
}

template <int Bits>
void unpackLowBitPanel(const LowBitPanel& panel, Index depth, Index width, float* weights) {
    constexpr int kCodes = 32 / Bits;
    const std::uint32_t* words = panel.words;
    for (Index block = 0, k = 0; k < depth; ++block) {
        const Index end = std::min(k + panel.blockSize, depth);
        for (; k < end; k += kCodes, words += kPanelWidth) {
            prefetchWordsAfter(words);
            for (Index column = 0; column < width; column += kLanes) {
                const Vector zero = zeroPointsAt<Bits>(panel, block * kPanelWidth + column);
                const Vector scale = loadVector(panel.scales + block * kPanelWidth + column);
                CodeVector word = hn::LoadU(CodeWords(), words + column);
                ARENASCOPE_UNROLLED
                for (int code = 0; code < kCodes; ++code) {
                    if (k + code < end)
                        hn::StoreU(hn::Mul(hn::Sub(maskedCode<Bits>(word, 0), zero), scale),
                                   Floats(), weights + (k + code) * width + column);
                    word = hn::ShiftRight<Bits>(word);
                }
            }
        }
    }
}

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
