// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_BYTE_ROWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_BYTE_ROWS_INL_H
#undef ARENASCOPE_SIMD_BYTE_ROWS_INL_H
#else
#define ARENASCOPE_SIMD_BYTE_ROWS_INL_H
#endif

#include "engine/backends/cpu/simd/low_bit-inl.h"

#include <cstring>

// Left-hand rows that are rounded to bytes, a block at a time, on their way to low-bit weights.

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

HWY_INLINE ByteScale byteScaleOf(const float* x, Index begin, Index end) {
    Vector peak = splat(0);
    forEachVector(begin, end,
                  [&](auto lanes) HWY_ATTR { peak = larger(hn::Abs(lanes.load(x)), peak); });
    return ByteScale(hn::GetLane(hn::MaxOfLanes(Floats(), peak)));
}

inline void roundRowToBytes(const float* x, Index depth, Index blockSize, float* rounded) {
    for (Index first = 0; first < depth; first += blockSize) {
        const Index end = std::min(first + blockSize, depth);
        const ByteScale scale = byteScaleOf(x, first, end);
        forEachVector(first, end, [&](auto lanes) HWY_ATTR {
            const Vector codes = hn::Round(hn::Mul(lanes.load(x), splat(scale.inverse)));
            lanes.store(hn::Mul(codes, splat(scale.step)), rounded);
        });
    }
}

#if HWY_TARGET <= HWY_AVX2

using WholeLanes = hn::RebindToSigned<Floats>;
using HalfLanes = hn::Repartition<std::int16_t, Floats>;

/// Of each eight bytes, the even ones come first: they meet the low halves of a word's bytes.
inline void prepareByteRow(const float* x, Index depth, Index blockSize, const LowBitRow& row) {
    const hn::Rebind<std::int8_t, Floats> narrow;
    auto* bytes = reinterpret_cast<std::int8_t*>(row.elements);
    const Index padded = roundUp(depth, blockSize);
    std::fill(bytes + depth, bytes + padded, 0);
    for (Index first = 0, block = 0; first < depth; first += blockSize, ++block) {
        const Index end = std::min(first + blockSize, depth);
        const ByteScale scale = byteScaleOf(x, first, end);
        Vector sum = splat(0); // In floats, it carries a NaN to the results.
        forEachVector(first, end, [&](auto lanes) HWY_ATTR {
            const Vector codes = hn::Round(hn::Mul(lanes.load(x), splat(scale.inverse)));
            sum = hn::Add(sum, codes);
            hn::StoreU(hn::DemoteTo(narrow, hn::ConvertTo(WholeLanes(), codes)), narrow,
                       bytes + lanes.at);
        });
        row.blockSums[block] = sumOfLanes(sum);
        row.blockSteps[block] = scale.step;
    }

    const hn::Full128<std::int8_t> sixteen;
    constexpr std::array<std::int8_t, 16> kOrder{0, 2,  4,  6,  1, 3,  5,  7,
                                                 8, 10, 12, 14, 9, 11, 13, 15};
    const auto order = hn::LoadU(sixteen, kOrder.data());
    for (Index at = 0; at < padded; at += 16)
        hn::StoreU(hn::TableLookupBytes(hn::LoadU(sixteen, bytes + at), order), sixteen,
                   bytes + at);
}

/// Sums of two products, of the low half of each byte of `words` and one of four signed bytes.
HWY_INLINE hn::Vec<HalfLanes> multiplyLowNibbles(CodeVector words, const std::int8_t* four) {
    std::uint32_t bytes = 0;
    std::memcpy(&bytes, four, sizeof(bytes));
    const CodeVector nibbles = hn::And(words, hn::Set(CodeWords(), 0x0F0F0F0F));
    hn::Vec<HalfLanes> products;
    asm("vpmaddubsw %2, %1, %0"
        : "=v"(products.raw)
        : "v"(nibbles.raw), "v"(hn::Set(CodeWords(), bytes).raw));
    return products;
}

/// Sixteen products of each column, which cannot overflow the 16 bits that they are summed in.
HWY_INLINE hn::Vec<WholeLanes> multiplySixteen(const std::uint32_t* words, const std::int8_t* x) {
    auto halves = hn::Zero(HalfLanes());
    ARENASCOPE_UNROLLED
    for (Index i = 0; i < 2; ++i) {
        const CodeVector word = hn::LoadU(CodeWords(), words + i * kPanelWidth);
        halves =
            hn::Add(halves, hn::Add(multiplyLowNibbles(word, x + 8 * i),
                                    multiplyLowNibbles(hn::ShiftRight<4>(word), x + 8 * i + 4)));
    }
    hn::Vec<WholeLanes> sums;
    asm("vpmaddwd %2, %1, %0" : "=v"(sums.raw) : "v"(halves.raw), "v"(hn::Set(HalfLanes(), 1).raw));
    return sums;
}

inline void multiplyByteRow(const LowBitRow& row, const LowBitPanel& panel, const float* bias,
                            float* sums) {
    VectorArray<kPanelVectors> totals;
    ARENASCOPE_UNROLLED
    for (int v = 0; v < kPanelVectors; ++v)
        totals[v] = loadVector(bias + v * kLanes);

    const auto* x = reinterpret_cast<const std::int8_t*>(row.elements);
    const std::uint32_t* words = panel.words;
    for (Index block = 0; block < panel.blocks; ++block) {
        hn::Vec<WholeLanes> wholes[kPanelVectors]; // NOLINT(modernize-avoid-c-arrays)
        ARENASCOPE_UNROLLED
        for (auto& whole : wholes)
            whole = hn::Zero(WholeLanes());
        for (const auto* end = x + panel.blockSize; x < end; x += 16, words += 2 * kPanelWidth) {
            prefetchWordsAfter(words);
            prefetchWordsAfter(words + kPanelWidth);
            ARENASCOPE_UNROLLED
            for (int v = 0; v < kPanelVectors; ++v)
                wholes[v] = hn::Add(wholes[v], multiplySixteen(words + v * kLanes, x));
        }
        ARENASCOPE_UNROLLED
        for (int v = 0; v < kPanelVectors; ++v) {
            const Index at = block * kPanelWidth + v * kLanes;
            const Vector sum =
                hn::NegMulAdd(zeroPointsAt<4>(panel, at), splat(row.blockSums[block]),
                              hn::ConvertTo(Floats(), wholes[v]));
            totals[v] = hn::MulAdd(
                sum, hn::Mul(loadVector(panel.scales + at), splat(row.blockSteps[block])),
                totals[v]);
        }
    }
    ARENASCOPE_UNROLLED
    for (int v = 0; v < kPanelVectors; ++v)
        hn::StoreU(totals[v], Floats(), sums + v * kLanes);
}

inline constexpr LowBitRowKernel kBytesByNibbles{prepareByteRow, multiplyByteRow};
#else
inline constexpr LowBitRowKernel kBytesByNibbles{};
#endif

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
