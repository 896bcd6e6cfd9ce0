#pragma once

#include "engine/backends/cuda/kernels/tiles.h"

namespace arenascope::cuda {

/// A FusedAttention. A block makes one tile of the results: it goes through the keys a tile at a
/// time, and rescales what it has summed whenever a row meets a higher score. So no score is
/// stored.
struct Attend {
    /// A stack of matrices, in each of which a row belongs to a query or to a key.
    struct Matrices {
        Elements first;
        Walk<1> stack;
        int rowStride = 0;
        int columnStride = 0;

        ARENASCOPE_ANYWHERE int at(int start, int row, int column) const {
            return start + row * rowStride + column * columnStride;
        }
    };

    struct Tiles {
        FlatTile queries;
        SquareTile keysOrValues;
        FlatTile scores;
        FlatTile sums;
        // For each member, of its row or of its part of the row.
        Row<float, kTileThreads> highestOfPart;
        Row<float, kTileThreads> highestSoFar;
        Row<float, kTileThreads> totalOfPart;
    };

    int count = 0; ///< The stack's matrices, times the tiles of each one's results.
    int queryCount = 0;
    int keyCount = 0;
    int keySize = 0;
    int valueSize = 0;
    float scoreScale = 1;
    float valueScale = 1;
    bool zeroesNaNs = false;
    bool mayRound = false; ///< So that tensor cores can do it: see WarpAttention.
    Matrices queries;      ///< These three have the results' type.
    Matrices keys;
    Matrices values;
    Matrices mask; ///< May be absent.
    Matrices results;

    ARENASCOPE_ANYWHERE int tilesDown() const { return (queryCount + kTileRows - 1) / kTileRows; }
    ARENASCOPE_ANYWHERE int tilesAcross() const {
        return (valueSize + kTileColumns - 1) / kTileColumns;
    }

    template <class Block>
    ARENASCOPE_ANYWHERE void operator()(int number, const Block& block, Tiles& tiles) const {
        const int matrix = number / tilesAcross() / tilesDown();
        const int query = number / tilesAcross() % tilesDown() * kTileRows;
        const int column = number % tilesAcross() * kTileColumns;
        block.each([&](int member) { begin(tiles, member); });
        for (int key = 0; key < keyCount; key += kTileColumns) {
            for (int depth = 0; depth < keySize; depth += kTileColumns) {
                block.each([&](int member) {
                    if (key == 0 || keySize > kTileColumns)
                        load(tiles.queries, queries, {matrix, query, depth}, queryCount, keySize,
                             member);
                    load(tiles.keysOrValues, keys, {matrix, key, depth}, keyCount, keySize, member);
                    forOwn(member, [&](int row, int i) {
                        tiles.scores[row][i] = depth == 0 ? 0 : tiles.scores[row][i];
                    });
                });
                multiply<true>(block, tiles.scores, tiles.queries, tiles.keysOrValues);
            }
            block.each([&](int member) {
                load(tiles.keysOrValues, values, {matrix, key, column}, keyCount, valueSize,
                     member);
                score(tiles, {matrix, query, key}, member);
            });
            block.each([&](int member) { weigh(tiles, member); });
            multiply<false>(block, tiles.sums, tiles.scores, tiles.keysOrValues);
        }
        block.each([&](int member) { store(tiles, {matrix, query, column}, member); });
    }

private:
    static constexpr int kParts = kTileThreads / kTileRows; ///< Members that share a row.

    struct Corner {
        int matrix;
        int row;
        int column;
    };

    /// Calls `visit(row, column)` for a member's part of a flat tile.
    template <class Visit>
    ARENASCOPE_ANYWHERE static void forOwn(int member, Visit visit) {
        ARENASCOPE_UNROLLED
        for (int column = 0; column < kTileColumns; column += kParts)
            visit(member / kParts, column + member % kParts);
    }

    template <bool Transposed, class Block>
    ARENASCOPE_ANYWHERE static void multiply(const Block& block, FlatTile& sums, FlatTile& left,
                                             SquareTile& right) {
        block.each([&](int member) { addProduct<Transposed>(sums, left, right, member); });
    }

    /// With zeros beyond the matrix.
    template <int Rows>
    ARENASCOPE_ANYWHERE static void load(Tile<Rows>& tile, const Matrices& from, Corner corner,
                                         int rows, int columns, int member) {
        constexpr int kStep = kTileThreads / kTileColumns;
        const int start = from.stack.offsets(corner.matrix)[0];
        const int top = member / kTileColumns;
        const int column = corner.column + member % kTileColumns;
        Row<float, Rows / kStep> own{};
        const auto fetch = [&](auto lanes) {
            ARENASCOPE_UNROLLED
            for (int i = 0; i < Rows / kStep; ++i)
                if (const int row = corner.row + top + i * kStep; row < rows && column < columns)
                    own[i] = lanes.load(from.first, from.at(start, row, column))[0];
        };
        if (from.first.type == DataType::Float16)
            fetch(Lanes<Half, 1>());
        else
            fetch(Lanes<float, 1>());
        for (int i = 0; i < Rows / kStep; ++i)
            tile[top + i * kStep][member % kTileColumns] = own[i];
    }

    ARENASCOPE_ANYWHERE static void begin(Tiles& tiles, int member) {
        forOwn(member, [&](int row, int column) { tiles.sums[row][column] = 0; });
        tiles.highestSoFar[member] = -INFINITY;
        tiles.totalOfPart[member] = 0;
    }

    ARENASCOPE_ANYWHERE void score(Tiles& tiles, Corner corner, int member) const {
        const int start = mask.stack.offsets(corner.matrix)[0];
        float highest = tiles.highestSoFar[member];
        forOwn(member, [&](int row, int column) {
            float x = keySize == 0 ? 0 : tiles.scores[row][column] * scoreScale;
            if (corner.column + column >= keyCount)
                x = -INFINITY;
            else if (mask.first.present() && corner.row + row < queryCount)
                x += mask.first.real(mask.at(start, corner.row + row, corner.column + column));
            tiles.scores[row][column] = x;
            highest = fmaxf(highest, x);
        });
        tiles.highestOfPart[member] = highest;
    }

    ARENASCOPE_ANYWHERE static void weigh(Tiles& tiles, int member) {
        float highest = -INFINITY;
        for (int part = 0; part < kParts; ++part)
            highest = fmaxf(highest, tiles.highestOfPart[member / kParts * kParts + part]);
        // All the keys so far may be masked.
        const float shift = highest == -INFINITY ? 0 : highest;
        const float fading = expf(tiles.highestSoFar[member] - shift);
        float total = tiles.totalOfPart[member] * fading;
        forOwn(member, [&](int row, int column) {
            total += tiles.scores[row][column] = expf(tiles.scores[row][column] - shift);
            tiles.sums[row][column] *= fading;
        });
        tiles.highestSoFar[member] = highest;
        tiles.totalOfPart[member] = total;
    }

    ARENASCOPE_ANYWHERE void store(Tiles& tiles, Corner corner, int member) const {
        float total = 0;
        for (int part = 0; part < kParts; ++part)
            total += tiles.totalOfPart[member / kParts * kParts + part];
        const float factor = keyCount == 0 ? 0 : valueScale / total;
        const bool isZero = zeroesNaNs && !(total > 0);
        const int start = results.stack.offsets(corner.matrix)[0];
        forOwn(member, [&](int row, int column) {
            if (corner.row + row < queryCount && corner.column + column < valueSize)
                results.first.setReal(results.at(start, corner.row + row, corner.column + column),
                                      isZero ? 0 : tiles.sums[row][column] * factor);
        });
    }
};

} // namespace arenascope::cuda
