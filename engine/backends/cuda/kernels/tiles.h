#pragma once

#include "engine/backends/cuda/kernels/lanes.h"

// Kernels in which a block of threads shares tiles in fast memory. `block.each(work)` has each
// member call `work(member)`, and waits for all of them. Nothing but the tiles outlasts such a
// call.

namespace arenascope::cuda {

inline constexpr int kTileThreads = 256;
inline constexpr int kTileRows = 32;
inline constexpr int kTileColumns = 64;

/// The spare columns put neighbouring rows in different banks.
template <int Rows>
struct alignas(16) Tile {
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

} // namespace arenascope::cuda
