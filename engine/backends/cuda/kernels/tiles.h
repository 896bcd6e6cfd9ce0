#pragma once

#include "engine/backends/cuda/kernels/lanes.h"

#ifdef __CUDACC__
#include <mma.h>
#endif

// Kernels in which a block of threads shares tiles in fast memory. `block.each(work)` has each
// member call `work(member)`, and waits for all of them. Nothing but the tiles outlasts such a
// call.

namespace arenascope::cuda {

inline constexpr int kTileThreads = 256;
inline constexpr int kTileRows = 32;
inline constexpr int kTileColumns = 64;

/// The spare columns put neighbouring rows in different banks.
template <int Rows>
struct alignas(32) Tile {
    static constexpr int kStride = kTileColumns + kWide;

    Row<Row<float, kStride>, Rows> rows;

    ARENASCOPE_ANYWHERE Row<float, kStride>& operator[](int row) { return rows[row]; }
    ARENASCOPE_ANYWHERE Row<float, kWide> wide(int row, int column) {
        return Lanes<float, kWide>::load({&rows[row][0]}, column);
    }
};

using FlatTile = Tile<kTileRows>;
using SquareTile = Tile<kTileColumns>;

/// One member's share of sums += left·right, where `right` may be stored transposed.
template <bool Transposed>
ARENASCOPE_ANYWHERE void addProduct(FlatTile& sums, FlatTile& left, SquareTile& right, int member) {
    constexpr int kSharingARow = kTileColumns / kWide;
    constexpr int kOwnRows = kTileRows * kSharingARow / kTileThreads;
    const int top = member / kSharingARow * kOwnRows;
    const auto columnOf = [place = member % kSharingARow](int own) {
        return Transposed ? place + own * kSharingARow : place * kWide + own;
    };
    Row<Row<float, kWide>, kOwnRows> own{};
    for (int depth = 0; depth < kTileColumns; depth += kWide) {
        Row<Row<float, kWide>, kWide> square{};
        for (int i = 0; i < kWide; ++i)
            square[i] =
                Transposed ? right.wide(columnOf(i), depth) : right.wide(depth + i, columnOf(0));
        for (int row = 0; row < kOwnRows; ++row) {
            const Row<float, kWide> factors = left.wide(top + row, depth);
            for (int i = 0; i < kWide; ++i)
                for (int j = 0; j < kWide; ++j)
                    own[row][j] += factors[i] * (Transposed ? square[j][i] : square[i][j]);
        }
    }
    for (int row = 0; row < kOwnRows; ++row)
        for (int j = 0; j < kWide; ++j)
            sums[top + row][columnOf(j)] += own[row][j];
}

/// The same on tensor cores where the card has them for TF32, which holds float16 exactly.
template <bool Transposed>
ARENASCOPE_ANYWHERE void addRoundedProduct(FlatTile& sums, FlatTile& left, SquareTile& right,
                                           int member) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
    using namespace nvcuda::wmma;
    constexpr int kSide = 16;
    constexpr int kDepth = 8;
    const int warp = member / warpSize;
    const int row = warp / (kTileColumns / kSide) * kSide;
    const int column = warp % (kTileColumns / kSide) * kSide;
    fragment<accumulator, kSide, kSide, kDepth, float> own;
    load_matrix_sync(own, &sums[row][column], FlatTile::kStride, mem_row_major);
    for (int depth = 0; depth < kTileColumns; depth += kDepth) {
        using RightOrder = std::conditional_t<Transposed, col_major, row_major>;
        fragment<matrix_a, kSide, kSide, kDepth, precision::tf32, row_major> a;
        fragment<matrix_b, kSide, kSide, kDepth, precision::tf32, RightOrder> b;
        load_matrix_sync(a, &left[row][depth], FlatTile::kStride);
        load_matrix_sync(b, Transposed ? &right[column][depth] : &right[depth][column],
                         SquareTile::kStride);
        for (float& value : a.x)
            value = __float_to_tf32(value);
        for (float& value : b.x)
            value = __float_to_tf32(value);
        mma_sync(own, a, b, own);
    }
    store_matrix_sync(&sums[row][column], own, FlatTile::kStride, mem_row_major);
#else
    addProduct<Transposed>(sums, left, right, member);
#endif
}

} // namespace arenascope::cuda
