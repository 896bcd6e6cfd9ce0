#include "engine/backends/cpu/simd/low_bit_matrix.h"
#include "tests/engine/backends/cpu/simd/fixture.h"
#include "tests/support/results.h"

#include <cmath>

namespace arenascope::simd {
namespace {

class LowBitMatrixTest : public OnEachIsa {
protected:
    std::vector<std::uint8_t> randomCodes(Index count, int bits) {
        std::vector<std::uint8_t> codes(count);
        std::ranges::generate(codes, [&] { return random.integer(0, (1 << bits) - 1); });
        return codes;
    }

    void check(Index rows, Index columns, Index depth, int bits, Index blockSize) {
        SCOPED_TRACE(testing::Message() << rows << "×" << depth << " by " << depth << "×" << columns
                                        << " in " << bits << " bits, blocks of " << blockSize);
        const Index blocks = ceilDivide(depth, blockSize);
        const std::vector codes = randomCodes(columns * blocks * blockSize, bits);
        std::vector<std::uint8_t> bytes(codes.size() * bits / 8);
        for (std::size_t i = 0; i < codes.size(); ++i)
            bytes[i * bits / 8] |= codes[i] << (i * bits % 8);
        const bool hasPoints = pick({0, 1}) != 0;
        const bool hasBias = pick({0, 1}) != 0;
        const std::vector points = randomCodes(columns * blocks, bits);
        const Guarded scales(columns * blocks, random, std::ldexp(4.0F, -bits) / std::sqrt(depth));
        const Guarded bias(columns, random);
        const Guarded x(rows * depth, random);

        std::vector<double> expected(rows * columns);
        for (Index i = 0; i < rows * columns; ++i) {
            const Index column = i % columns;
            expected[i] = hasBias ? bias[column] : 0;
            for (Index k = 0; k < depth; ++k) {
                const Index block = column * blocks + k / blockSize;
                const double zero = hasPoints ? points[block] : 1 << (bits - 1);
                expected[i] += (codes[block * blockSize + k % blockSize] - zero) * scales[block] *
                               x[i / columns * depth + k];
            }
        }

        const auto matrix = test::must(LowBitMatrix::pack(
            {depth, columns, bits, blockSize, bytes.data(), scales.data(),
             hasPoints ? points.data() : nullptr, hasBias ? bias.data() : nullptr}));
        for (ThreadPool* pool : pools) {
            const Guarded y(rows * columns);
            const Guarded scratch(
                static_cast<Index>(matrix.scratchBytes(rows, pool->threads()) / sizeof(float)));
            matrix.multiply(x.data(), rows, y.data(), reinterpret_cast<std::byte*>(scratch.data()),
                            *pool);
            EXPECT_TRUE(isClose(y, expected, 1e-5));
        }
    }
};

TEST_P(LowBitMatrixTest, MultipliesAtSizesAroundBlocksAndPanels) {
    for (const int bits : {2, 4, 8})
        for (const Index rows : {1, 2, 7})
            for (const Index columns : {1, 15, 16, 17, 64, 73})
                for (const Index depth : {1, 15, 16, 33, 128, 301})
                    check(rows, columns, depth, bits, pick({16, 32, 128}));
}

TEST_P(LowBitMatrixTest, SharesOutMoreThanAThreadUnpacksAtOnce) {
    check(1, 701, 600, 4, 32);
    check(5, 701, 600, 4, 32);
    check(150, 70, 40, 8, 16);
}

INSTANTIATE_FOR_EACH_ISA(LowBitMatrixTest);

} // namespace
} // namespace arenascope::simd
