#pragma once

#include "engine/backends/cuda/kernels/attention.h"
#include "engine/backends/cuda/module/tensor_cores.h"

namespace arenascope::cuda {

/// An Attend on tensor cores, for heads of up to `Size` elements. A warp keeps 16 queries, their
/// scores and their sums in registers, while the block fetches the next keys or values.
template <class Real, int Size>
class WarpAttention {
public:
    static constexpr int kThreads = 128;
    static constexpr int kQueries = kThreads / 32 * 16;

    static bool takes(const Attend& body) {
        const auto isInChunks = [](const Attend::Matrices& matrices, int size) {
            int steps = matrices.rowStride | size;
            for (int axis = 0; axis < matrices.stack.rank; ++axis)
                steps |= matrices.stack.strides[0][axis];
            return size > 0 && size <= Size && matrices.columnStride == 1 && steps % kChunk == 0 &&
                   reinterpret_cast<std::uintptr_t>(matrices.first.data) % 16 == 0;
        };
        return body.mayRound && body.keyCount > 0 &&
               (body.results.first.type == DataType::Float16) == kHalves &&
               isInChunks(body.queries, body.keySize) && isInChunks(body.keys, body.keySize) &&
               isInChunks(body.values, body.valueSize) && isInChunks(body.results, body.valueSize);
    }

    ARENASCOPE_ANYWHERE static int blocksDown(const Attend& body) {
        return (body.queryCount + kQueries - 1) / kQueries;
    }

    __device__ explicit WarpAttention(const Attend& body)
        : body_(body), matrix_(blockIdx.x / blocksDown(body)),
          query_(blockIdx.x % blocksDown(body) * kQueries + threadIdx.x / 32 * 16 + thread() / 4) {}

    __device__ void run() {
        __shared__ alignas(16) KeyTile keys;
        __shared__ alignas(16) KeyTile values;
        fetch(keys, body_.keys, 0, body_.keySize);
        loadQueries();
        for (int key = 0; key < body_.keyCount; key += kKeys) {
            awaitCopies();
            fetch(values, body_.values, key, body_.valueSize);
            Scores scores = score(keys);
            awaitCopies();
            if (key + kKeys < body_.keyCount)
                fetch(keys, body_.keys, key + kKeys, body_.keySize);
            scaleAndMask(scores, key);
            weigh(scores);
            addValues(scores, values);
        }
        store();
    }

private:
    static constexpr bool kHalves = std::is_same_v<Real, Half>;
    static constexpr int kInWord = kHalves ? 2 : 1;
    static constexpr int kChunk = 4 * kInWord; ///< The elements of one copy.
    static constexpr int kWords = Size / kInWord;
    static constexpr int kKeys = kWords > 64 ? 32 : 64; ///< Two tiles must fit in 48 KiB.

    /// The spare words put neighbouring rows in different banks.
    using KeyTile = Word[kKeys][kWords + 4];
    using Scores = Row<Sums, kKeys / 8>;

    __device__ static int thread() { return threadIdx.x % 32; }

    /// Calls `visit(element, row, column)` for this thread's part, whose rows are 0 and 1.
    template <int Count, class Visit>
    __device__ static void forOwn(Row<Sums, Count>& matrix, Visit visit) {
        ARENASCOPE_UNROLLED
        for (int i = 0; i < 4 * Count; ++i)
            visit(matrix[i / 4][i % 4], i % 4 / 2, i / 4 * 8 + thread() % 4 * 2 + i % 2);
    }

    /// Over the four threads that share a row.
    template <class How>
    __device__ static float alongRow(float value, How how) {
        value = how(value, __shfl_xor_sync(~0U, value, 1));
        return how(value, __shfl_xor_sync(~0U, value, 2));
    }

    __device__ Real* firstOf(const Attend::Matrices& stack) const {
        return static_cast<Real*>(stack.first.data) + stack.stack.offsets(matrix_)[0];
    }

    /// With zeros beyond the matrix.
    __device__ void fetch(KeyTile& tile, const Attend::Matrices& from, int key, int size) const {
        constexpr int kChunks = kWords / 4;
        const Real* first = firstOf(from);
        const int chunk = threadIdx.x % kChunks;
        ARENASCOPE_UNROLLED
        for (int top = 0; top < kKeys; top += kThreads / kChunks) {
            const int row = top + threadIdx.x / kChunks;
            const bool present = key + row < body_.keyCount && chunk * kChunk < size;
            startCopy(&tile[row][4 * chunk],
                      first + (present ? (key + row) * from.rowStride + chunk * kChunk : 0),
                      present);
        }
    }

    __device__ void loadQueries() {
        const Real* first = firstOf(body_.queries);
        ARENASCOPE_UNROLLED
        for (int i = 0; i < kWords / 2; ++i) {
            const int row = query_ + i % 2 * 8;
            const int column = (i / 2 * 4 + thread() % 4) * kInWord;
            Word word = 0;
            if (row < body_.queryCount && column < body_.keySize)
                word =
                    *reinterpret_cast<const Word*>(first + row * body_.queries.rowStride + column);
            queries_[i / 4][i % 4] = rounded<Real>(word);
        }
    }

    __device__ Scores score(const KeyTile& keys) const {
        Scores scores{};
        ARENASCOPE_UNROLLED
        for (int word = 0; word < kWords; word += 16) {
            ARENASCOPE_UNROLLED
            for (int i = 0; i < kKeys / 8; ++i) {
                const auto own = loadMatrices(&keys[8 * i + thread() % 8][word + thread() / 8 * 4]);
                multiplyAdd<Real>(scores[i], queries_[word / 8], own[0], own[1]);
                multiplyAdd<Real>(scores[i], queries_[word / 8 + 1], own[2], own[3]);
            }
        }
        return scores;
    }

    __device__ void scaleAndMask(Scores& scores, int key) const {
        const Attend::Matrices& mask = body_.mask;
        const auto addMask = [&](auto lanes) {
            const int start = mask.stack.offsets(matrix_)[0];
            forOwn(scores, [&](float& x, int row, int column) {
                x += lanes.load(mask.first,
                                mask.at(start, ::min(query_ + 8 * row, body_.queryCount - 1),
                                        ::min(key + column, body_.keyCount - 1)))[0];
            });
        };
        forOwn(scores, [&](float& x, int, int) { x *= body_.scoreScale; });
        if (mask.first.present())
            mask.first.type == DataType::Float16 ? addMask(Lanes<Half, 1>())
                                                 : addMask(Lanes<float, 1>());
        if (key + kKeys > body_.keyCount)
            forOwn(scores, [&](float& x, int, int column) {
                x = key + column < body_.keyCount ? x : -INFINITY;
            });
    }

    __device__ void weigh(Scores& scores) {
        Row<float, 2> shift = highest_;
        forOwn(scores, [&](float x, int row, int) { shift[row] = fmaxf(shift[row], x); });
        Row<float, 2> fading;
        for (int row = 0; row < 2; ++row) {
            const float highest =
                alongRow(shift[row], [](float a, float b) { return fmaxf(a, b); });
            // All the keys so far may be masked.
            shift[row] = highest == -INFINITY ? 0 : highest;
            fading[row] = __expf(highest_[row] - shift[row]);
            highest_[row] = highest;
            totals_[row] *= fading[row];
        }
        forOwn(scores, [&](float& x, int row, int) { totals_[row] += x = __expf(x - shift[row]); });
        forOwn(sums_, [&](float& sum, int row, int) { sum *= fading[row]; });
    }

    __device__ void addValues(const Scores& weights, const KeyTile& values) {
        ARENASCOPE_UNROLLED
        for (int i = 0; i < kKeys / 8; i += kInWord) {
            const Sums& own = weights[i];
            if constexpr (kHalves) {
                const Sums& next = weights[i + 1];
                const LeftFactor left{halves(own[0], own[1]), halves(own[2], own[3]),
                                      halves(next[0], next[1]), halves(next[2], next[3])};
                ARENASCOPE_UNROLLED
                for (int j = 0; j < Size / 8; j += 2) {
                    const auto right = loadTransposedMatrices(
                        &values[8 * i + thread() % 16][4 * (j + thread() / 16)]);
                    multiplyAdd<Real>(sums_[j], left, right[0], right[1]);
                    multiplyAdd<Real>(sums_[j + 1], left, right[2], right[3]);
                }
            } else {
                // The even keys are taken first, so that no weight has to change threads.
                const auto word = [&](int k) { return rounded<Real>(__float_as_uint(own[k])); };
                const LeftFactor left{word(0), word(2), word(1), word(3)};
                const int key = 8 * i + thread() % 4 * 2;
                ARENASCOPE_UNROLLED
                for (int j = 0; j < Size / 8; ++j)
                    multiplyAdd<Real>(sums_[j], left, values[key][8 * j + thread() / 4],
                                      values[key + 1][8 * j + thread() / 4]);
            }
        }
    }

    __device__ void store() const {
        const Attend::Matrices& results = body_.results;
        const int start = results.stack.offsets(matrix_)[0];
        ARENASCOPE_UNROLLED
        for (int row = 0; row < 2; ++row) {
            const float total = alongRow(totals_[row], [](float a, float b) { return a + b; });
            const float factor = body_.valueScale / total;
            const bool isZero = body_.zeroesNaNs && !(total > 0);
            ARENASCOPE_UNROLLED
            for (int j = 0; j < Size / 8; ++j) {
                using Pair = Lanes<Real, 2>;
                const int column = 8 * j + thread() % 4 * 2;
                if (query_ + 8 * row < body_.queryCount && column < body_.valueSize)
                    Pair::store(results.first, results.at(start, query_ + 8 * row, column),
                                Pair::each([&](int lane) {
                                    return isZero ? 0 : sums_[j][2 * row + lane] * factor;
                                }));
            }
        }
    }

    const Attend& body_;
    int matrix_;
    int query_; ///< This thread has a part of it, and of the one 8 further on.
    Row<LeftFactor, kWords / 8> queries_;
    Row<Sums, Size / 8> sums_{};
    Row<float, 2> highest_{-INFINITY, -INFINITY};
    Row<float, 2> totals_{}; ///< Of this thread's columns.
};

} // namespace arenascope::cuda
