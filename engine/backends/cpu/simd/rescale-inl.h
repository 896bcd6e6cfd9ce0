// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_RESCALE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_RESCALE_INL_H
#undef ARENASCOPE_SIMD_RESCALE_INL_H
#else
#define ARENASCOPE_SIMD_RESCALE_INL_H
#endif

#include "engine/backends/cpu/simd/codes-inl.h"
#include "engine/backends/cpu/simd/lookup-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

/// A Rescaling's numbers, before they are clamped.
template <class From, bool Adds>
class RescaledRows {
public:
    HWY_INLINE explicit RescaledRows(const Rescaling& job)
        : job_(job), ownRange_(job.addend.ownRounding.value_or(Rounding())),
          ownRounder_(job.addend.ownRounding ? kIntegerRounder : 0) {}

    template <class Tag>
    HWY_INLINE hn::Vec<Tag> at(Tag floats, Index row, Index column, hn::Vec<Tag> scales,
                               hn::Vec<Tag> shifts) const {
        const auto own =
            hn::Add(hn::Mul(load(floats, row * job_.xStride + column), scales), shifts);
        if constexpr (!Adds)
            return own;
        const Addend& other = job_.addend;
        const auto rounder = hn::Set(floats, ownRounder_);
        const auto rounded =
            hn::Sub(hn::Add(withinRange(floats, own, ownRange_), rounder), rounder);
        const auto added =
            loadAsFloats(floats, other.codes + row * other.stride + column, other.coding);
        return hn::Add(hn::Mul(rounded, hn::Set(floats, other.ownScale)),
                       hn::Mul(added, hn::Set(floats, other.scale)));
    }

private:
    template <class Tag>
    HWY_INLINE hn::Vec<Tag> load(Tag floats, Index offset) const {
        const From* x = static_cast<const From*>(job_.x) + offset;
        if constexpr (std::is_same_v<From, Code>)
            return loadAsFloats(floats, x, {job_.zeroPoint, job_.from == DataType::Int8});
        else if constexpr (std::is_same_v<From, float>)
            return hn::LoadU(floats, x);
        else
            return hn::ConvertTo(floats, hn::LoadU(hn::RebindToSigned<Tag>(), x));
    }

    const Rescaling& job_;
    Rounding ownRange_;
    float ownRounder_;
};

/// Does the columns that fill whole vectors of codes, where that is faster, and gives their end.
template <class Rows>
HWY_INLINE Index packWholeVectors([[maybe_unused]] const Rescaling& job,
                                  [[maybe_unused]] const Rows& rows) {
    Index column = 0;
#if HWY_TARGET <= HWY_AVX2
    const CodePacker packer(job.rounding);
    for (; column + kByteLanes <= job.columns; column += kByteLanes) {
        VectorArray<4> scales;
        VectorArray<4> shifts;
        ARENASCOPE_UNROLLED
        for (Index v = 0; v < 4; ++v) {
            scales[v] = loadVector(job.scales + column + v * kLanes);
            shifts[v] = loadVector(job.shifts + column + v * kLanes);
        }
        for (Index row = 0; row < job.rows; ++row) {
            VectorArray<4> numbers;
            ARENASCOPE_UNROLLED
            for (Index v = 0; v < 4; ++v)
                numbers[v] = rows.at(Floats(), row, column + v * kLanes, scales[v], shifts[v]);
            Code* y = static_cast<Code*>(job.y) + row * job.yStride + column;
            prefetchLine(y + job.rows * job.yStride); // The next block's.
            hn::StoreU(packer.packInOrder(numbers), Bytes(), y);
        }
    }
#endif
    return column;
}

template <class From, class To, bool Adds>
HWY_NOINLINE HWY_FLATTEN void rescaleAs(const Rescaling& shared) {
    const Rescaling job = shared; // A copy, which stores to the output cannot change.
    const RescaledRows<From, Adds> rows(job);
    Index first = 0;
    if constexpr (std::is_same_v<To, Code>)
        first = packWholeVectors(job, rows);
    for (Index row = 0; row < job.rows && first < job.columns; ++row) {
        To* y = static_cast<To*>(job.y) + row * job.yStride + first;
        fillRow<Floats>(y, job.columns - first, [&](auto floats, Index at) HWY_ATTR {
            const Index column = first + at;
            const auto number = rows.at(floats, row, column, hn::LoadU(floats, job.scales + column),
                                        hn::LoadU(floats, job.shifts + column));
            if constexpr (std::is_same_v<To, Code>)
                return roundedCodes(floats, number, job.rounding);
            else
                return clampLanes(floats, number, job.rounding.low, job.rounding.high);
        });
    }
}

template <class From>
void rescaleFrom(const Rescaling& job) {
    const bool adds = job.addend.codes != nullptr;
    if (job.to == DataType::Int32) {
        for (Index row = 0; row < job.rows; ++row)
            std::copy_n(static_cast<const From*>(job.x) + row * job.xStride, job.columns,
                        static_cast<std::int32_t*>(job.y) + row * job.yStride);
    } else if (job.to == DataType::Float32) {
        (adds ? rescaleAs<From, float, true> : rescaleAs<From, float, false>)(job);
    } else {
        (adds ? rescaleAs<From, Code, true> : rescaleAs<From, Code, false>)(job);
    }
}

inline void rescaleRows(const Rescaling& job) {
    if (job.from == DataType::Int32)
        rescaleFrom<std::int32_t>(job);
    else if (job.from == DataType::Float32)
        rescaleFrom<float>(job);
    else
        rescaleFrom<Code>(job);
    auto* codes = static_cast<Code*>(job.y);
    if (job.table != nullptr)
        lookUpRows(*job.table, {codes, job.yStride, job.rows, job.columns, codes, job.yStride});
}

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
