// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_CODE_POOLING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_CODE_POOLING_INL_H
#undef ARENASCOPE_SIMD_CODE_POOLING_INL_H
#else
#define ARENASCOPE_SIMD_CODE_POOLING_INL_H
#endif

#include "engine/backends/cpu/simd/codes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

template <class Visit>
HWY_INLINE void forEachPixel(const PixelGridOf<Code>& grid, Index channel, const Visit& visit) {
    for (Index row = 0; row < grid.rows; ++row) {
        const Code* pixel = grid.first + row * grid.rowStride + channel;
        for (Index column = 0; column < grid.columns; ++column, pixel += grid.columnStride)
            visit(pixel);
    }
}

HWY_FLATTEN inline void maxOfCodePixels(const PixelGridOf<Code>& shared, Coding coding,
                                        Code* output) {
    const PixelGridOf<Code> grid = shared;
    fillRow<hn::ScalableTag<Code>>(output, grid.channels, [&](auto bytes, Index at) HWY_ATTR {
        const auto flip = hn::Set(bytes, static_cast<Code>(coding.flip()));
        auto best = hn::Zero(bytes);
        forEachPixel(grid, at, [&](const Code* pixel) HWY_ATTR {
            best = hn::Max(best, hn::Xor(hn::LoadU(bytes, pixel), flip));
        });
        return hn::Xor(best, flip);
    });
}

HWY_FLATTEN inline void meanOfCodePixels(const PixelGridOf<Code>& shared, Coding coding,
                                         float factor, Rounding rounding, Code* output) {
    const PixelGridOf<Code> grid = shared;
    const auto zeroPoints =
        static_cast<std::int32_t>(grid.rows * grid.columns * coding.unsignedZeroPoint());
    fillRow<Floats>(output, grid.channels, [&](auto floats, Index at) HWY_ATTR {
        const hn::RebindToSigned<decltype(floats)> integers;
        auto sum = hn::Set(integers, -zeroPoints);
        forEachPixel(grid, at, [&](const Code* pixel) HWY_ATTR {
            sum = hn::Add(sum, loadUnsigned(integers, pixel, coding));
        });
        return roundedCodes(floats, hn::Mul(hn::ConvertTo(floats, sum), hn::Set(floats, factor)),
                            rounding);
    });
}

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
