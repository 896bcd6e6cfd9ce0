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

    static std::vector<double> roundedToBytes(const Guarded& x, Index depth, Index blockSize) {
        std::vector<double> rounded(x.size());
        for (Index i = 0; i < x.size(); ++i) {
            const Index first = i % depth / blockSize * blockSize;
            float peak = 0;
            for (Index k = first; k < std::min(first + blockSize, depth); ++k)
                peak = std::max(peak, std::abs(x[i / depth * depth + k]));
            rounded[i] = std::nearbyint(x[i] * (127 / peak)) * peak / 127;
        }
        return rounded;
    }

    void check(Index rows, Index columns, Index depth, int bits, Index blockSize, bool rounds) {
        SCOPED_TRACE(testing::Message()
                     << rows << "×" << depth << " by " << depth << "×" << columns << " in " << bits
                     << " bits, blocks of " << blockSize << ", rounding " << rounds);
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
        const std::vector left = rounds ? roundedToBytes(x, depth, blockSize) : x.copy();

        std::vector<double> expected(rows * columns);
        for (Index i = 0; i < rows * columns; ++i) {
            const Index column = i % columns;
            expected[i] = hasBias ? bias[column] : 0;
            for (Index k = 0; k < depth; ++k) {
                const Index block = column * blocks + k / blockSize;
                const double zero = hasPoints ? points[block] : 1 << (bits - 1);
                expected[i] += (codes[block * blockSize + k % blockSize] - zero) * scales[block] *
                               left[i / columns * depth + k];
            }
        }

        const auto matrix = test::must(LowBitMatrix::pack(
            {depth, columns, bits, blockSize, bytes.data(), scales.data(),
             hasPoints ? points.data() : nullptr, hasBias ? bias.data() : nullptr, rounds}));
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
        for (const Index rows : {1, 2, 3, 17})
            for (const Index columns : {1, 15, 16, 17, 64, 73})
                for (const Index depth : {1, 15, 16, 33, 128, 301})
                    for (const bool rounds : {false, true})
                        check(rows, columns, depth, bits, pick({16, 32, 128}), rounds);
}

TEST_P(LowBitMatrixTest, SharesOutMoreThanAThreadUnpacksAtOnce) {
    for (const bool rounds : {false, true}) {
        check(1, 701, 600, 4, 32, rounds);
        check(19, 701, 600, 4, 32, rounds);
        check(150, 70, 500, 8, 16, rounds);
    }
}

TEST_P(LowBitMatrixTest, RoundsTheExtremesOfARowWithoutOverflowOrLosingANaN) {
    constexpr Index kDepth = 256;
    const std::vector<std::uint8_t> highestCodes(kDepth / 2, UINT8_MAX);
    const float scale = 1;
    const auto matrix = test::must(LowBitMatrix::pack(
        {kDepth, 1, 4, kDepth, highestCodes.data(), &scale, nullptr, nullptr, true}));
    const Guarded scratch(static_cast<Index>(matrix.scratchBytes(1, 1) / sizeof(float)));
    for (const float value : {-3.0F, 0.0F, 1e-40F, NAN}) {
        const Guarded x(std::vector(kDepth, value));
        const Guarded y(1);
        matrix.multiply(x.data(), 1, y.data(), reinterpret_cast<std::byte*>(scratch.data()),
                        oneThread);
        EXPECT_TRUE(isClose(y, {7.0 * kDepth * value}, 1e-5)) << value;
    }
}

INSTANTIATE_FOR_EACH_ISA(LowBitMatrixTest);

} // namespace
} // namespace arenascope::simd
