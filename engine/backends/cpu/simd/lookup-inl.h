// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_LOOKUP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_LOOKUP_INL_H
#undef ARENASCOPE_SIMD_LOOKUP_INL_H
#else
#define ARENASCOPE_SIMD_LOOKUP_INL_H
#endif

#include "engine/backends/cpu/simd/code_packing-inl.h"

#include <utility>

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

#if HWY_TARGET == HWY_AVX3
/// Two permutations look in half of the table each.
HWY_INLINE void lookUpWithVbmi(const CodeTable& table, const CodeRows& job) {
    constexpr Index kWidth = kByteLanes;
    const Bytes bytes;
    hn::Vec<Bytes> quarters[4]; // NOLINT(modernize-avoid-c-arrays): as VectorArray.
    for (Index part = 0; part < 4; ++part)
        quarters[part] = hn::LoadU(bytes, table.data() + part * kWidth);
    const auto lookUp = [&](hn::Vec<Bytes> codes) HWY_ATTR {
        auto lower = codes;
        auto upper = codes;
        asm("vpermi2b %2, %1, %0" : "+v"(lower.raw) : "v"(quarters[0].raw), "v"(quarters[1].raw));
        asm("vpermi2b %2, %1, %0" : "+v"(upper.raw) : "v"(quarters[2].raw), "v"(quarters[3].raw));
        return hn::IfThenElse(hn::MaskFromVec(codes), upper, lower); // By the highest bit.
    };
    const Index whole = job.columns / kWidth * kWidth;
    const auto rest = hn::FirstN(bytes, job.columns - whole);
    for (Index row = 0; row < job.rows; ++row) {
        const Code* x = job.x + row * job.xStride;
        Code* y = job.y + row * job.yStride;
        for (Index at = 0; at < whole; at += kWidth)
            hn::StoreU(lookUp(hn::LoadU(bytes, x + at)), bytes, y + at);
        if (whole < job.columns)
            hn::BlendedStore(lookUp(hn::MaskedLoad(rest, bytes, x + whole)), rest, bytes,
                             y + whole);
    }
}
#endif

#if HWY_TARGET <= HWY_AVX2
/// Does the columns from `first` on that fill vectors of 16 bytes or more, and gives their end.
///
/// A shuffle looks in 16 entries, and gives 0 for a negative index. So the 16s of each half of the
/// table are kept as differences from the 16 before, and a code adds up those that it has reached.
template <class Tag>
HWY_INLINE Index lookUpVectors(const CodeTable& table, const CodeRows& job, Index first) {
    constexpr Index kWidth = hn::MaxLanes(Tag());
    const Tag bytes;
    const Index end = first + (job.columns - first) / kWidth * kWidth;
    hn::Vec<Tag> differences[16]; // NOLINT(modernize-avoid-c-arrays): as VectorArray.
    for (Index part = 0; part < 16 && end > first; ++part) {
        const auto before =
            part % 8 == 0 ? hn::Zero(bytes) : hn::LoadDup128(bytes, table.data() + 16 * (part - 1));
        differences[part] = hn::Xor(hn::LoadDup128(bytes, table.data() + 16 * part), before);
    }
    for (Index row = 0; row < job.rows && end > first; ++row) {
        for (Index at = first; at < end; at += kWidth) {
            const auto codes = hn::LoadU(bytes, job.x + row * job.xStride + at);
            auto index = hn::And(codes, hn::Set(bytes, 0x7F));
            auto lower = hn::Zero(bytes);
            auto upper = hn::Zero(bytes);
            ARENASCOPE_UNROLLED
            for (int part = 0; part < 8; ++part) {
                lower = hn::Xor(lower, hn::TableLookupBytesOr0(differences[part], index));
                upper = hn::Xor(upper, hn::TableLookupBytesOr0(differences[8 + part], index));
                index = hn::Sub(index, hn::Set(bytes, 16));
                asm("" : "+v"(lower.raw), "+v"(upper.raw), "+v"(index.raw)); // Keeps this order.
            }
            hn::StoreU(hn::IfThenElse(hn::TestBit(codes, hn::Set(bytes, 0x80)), upper, lower),
                       bytes, job.y + row * job.yStride + at);
        }
    }
    if constexpr (kWidth > 16)
        return lookUpVectors<hn::Half<Tag>>(table, job, end);
    else
        return end;
}
#endif

HWY_NOINLINE HWY_FLATTEN inline void lookUpRows(const CodeTable& table, const CodeRows& shared) {
    CodeRows job = shared;
    if (job.xStride == job.columns && job.yStride == job.columns)
        job.columns *= std::exchange(job.rows, 1);
#if HWY_TARGET == HWY_AVX3
    static const bool hasVbmi = processorHas(Extension::Avx512Vbmi);
    if (hasVbmi)
        return lookUpWithVbmi(table, job);
#endif
#if HWY_TARGET <= HWY_AVX2
    const Index first = lookUpVectors<Bytes>(table, job, 0);
#else
    const Index first = 0;
#endif
    for (Index row = 0; row < job.rows && first < job.columns; ++row)
        for (Index at = first; at < job.columns; ++at)
            job.y[row * job.yStride + at] = table[job.x[row * job.xStride + at]];
}

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
