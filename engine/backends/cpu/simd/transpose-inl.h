// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_TRANSPOSE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_TRANSPOSE_INL_H
#undef ARENASCOPE_SIMD_TRANSPOSE_INL_H
#else
#define ARENASCOPE_SIMD_TRANSPOSE_INL_H
#endif

#include "engine/backends/cpu/simd/vector-inl.h"

#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

inline constexpr Index kSquare = 1;

HWY_INLINE void transposeSquare(const float* input, Index, float* output, Index) {
    std::memcpy(output, input, sizeof(float));
}

#else

inline constexpr Index kSquare = 4;

HWY_INLINE void transposeSquare(const float* input, Index inputStride, float* output,
                                Index outputStride) {
    const hn::Full128<float> d;
    const auto row0 = hn::LoadU(d, input);
    const auto row1 = hn::LoadU(d, input + inputStride);
    const auto row2 = hn::LoadU(d, input + 2 * inputStride);
    const auto row3 = hn::LoadU(d, input + 3 * inputStride);
    const auto evenLeft = hn::InterleaveLower(d, row0, row2);
    const auto oddLeft = hn::InterleaveLower(d, row1, row3);
    const auto evenRight = hn::InterleaveUpper(d, row0, row2);
    const auto oddRight = hn::InterleaveUpper(d, row1, row3);
    hn::StoreU(hn::InterleaveLower(d, evenLeft, oddLeft), d, output);
    hn::StoreU(hn::InterleaveUpper(d, evenLeft, oddLeft), d, output + outputStride);
    hn::StoreU(hn::InterleaveLower(d, evenRight, oddRight), d, output + 2 * outputStride);
    hn::StoreU(hn::InterleaveUpper(d, evenRight, oddRight), d, output + 3 * outputStride);
}

#endif

inline void transposeBlock(const float* input, Index inputStride, Index rows, Index columns,
                           float* output, Index outputStride) {
    const Index squareRows = rows / kSquare * kSquare;
    const Index squareColumns = columns / kSquare * kSquare;
    for (Index column = 0; column < squareColumns; column += kSquare)
        for (Index row = 0; row < squareRows; row += kSquare)
            transposeSquare(input + row * inputStride + column, inputStride,
                            output + column * outputStride + row, outputStride);

    const auto move = [=](Index row, Index column) {
        std::memcpy(output + column * outputStride + row, input + row * inputStride + column,
                    sizeof(float));
    };
    for (Index row = squareRows; row < rows; ++row)
        for (Index column = 0; column < squareColumns; ++column)
            move(row, column);
    for (Index column = squareColumns; column < columns; ++column)
        for (Index row = 0; row < rows; ++row)
            move(row, column);
}

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
