// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_TRANSPOSE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_TRANSPOSE_INL_H
#undef ARENASCOPE_SIMD_TRANSPOSE_INL_H
#else
#define ARENASCOPE_SIMD_TRANSPOSE_INL_H
#endif

#include "engine/backends/cpu/simd/vector-inl.h"

#include <bit>
#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

template <class T>
inline constexpr Index kSquare = 1;

template <class T>
HWY_INLINE void transposeSquare(const T* input, Index, T* output, Index) {
    std::memcpy(output, input, sizeof(T));
}

#else

template <class T>
inline constexpr Index kSquare = 16 / sizeof(T);

/// Each round interleaves the upper half of the rows with the lower, which turns the bits of an
/// element's row and column by one place.
template <class T>
HWY_INLINE void transposeSquare(const T* input, Index inputStride, T* output, Index outputStride) {
    constexpr Index kSide = kSquare<T>;
    constexpr int kRounds = std::countr_zero(std::size_t{kSide});
    const hn::Full128<T> d;
    hn::Vec<decltype(d)> rows[kRounds + 1][kSide]; // NOLINT(modernize-avoid-c-arrays)
    ARENASCOPE_UNROLLED
    for (Index row = 0; row < kSide; ++row)
        rows[0][row] = hn::LoadU(d, input + row * inputStride);
    ARENASCOPE_UNROLLED
    for (int round = 0; round < kRounds; ++round) {
        ARENASCOPE_UNROLLED
        for (Index row = 0; row < kSide / 2; ++row) {
            const auto upper = rows[round][row];
            const auto lower = rows[round][row + kSide / 2];
            rows[round + 1][2 * row] = hn::InterleaveLower(d, upper, lower);
            rows[round + 1][2 * row + 1] = hn::InterleaveUpper(d, upper, lower);
        }
    }
    ARENASCOPE_UNROLLED
    for (Index row = 0; row < kSide; ++row)
        hn::StoreU(rows[kRounds][row], d, output + row * outputStride);
}

#endif

template <class T>
void transposeBlock(const T* input, Index inputStride, Index rows, Index columns, T* output,
                    Index outputStride) {
    const Index squareRows = rows / kSquare<T> * kSquare<T>;
    const Index squareColumns = columns / kSquare<T> * kSquare<T>;
    for (Index column = 0; column < squareColumns; column += kSquare<T>)
        for (Index row = 0; row < squareRows; row += kSquare<T>)
            transposeSquare(input + row * inputStride + column, inputStride,
                            output + column * outputStride + row, outputStride);

    const auto move = [=](Index row, Index column) {
        std::memcpy(output + column * outputStride + row, input + row * inputStride + column,
                    sizeof(T));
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
