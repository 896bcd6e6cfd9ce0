#include "engine/backends/cpu/simd/transpose.h"
#include "tests/engine/backends/cpu/simd/fixture.h"

#include <numeric>

namespace arenascope::simd {
namespace {

using TransposeTest = OnEachIsa;
INSTANTIATE_FOR_EACH_ISA(TransposeTest);

TEST_P(TransposeTest, AroundBlockEdges) {
    for (const Index rows : {0, 1, 3, 4, 5, 32, 33, 350})
        for (const Index columns : {0, 1, 2, 4, 7, 31, 65, 330}) {
            const Index batch = pick({1, 2});
            const Index plane = rows * columns;
            const Guarded input(batch * plane, random);
            std::vector<double> expected(input.size());
            for (Index i = 0; i < input.size(); ++i)
                expected[i / plane * plane + i % columns * rows + i % plane / columns] = input[i];
            for (ThreadPool* pool : pools) {
                const Guarded output(input.size());
                transpose(input.data(), batch, rows, columns, output.data(), *pool);
                EXPECT_TRUE(isClose(output, expected, 0)) << rows << "×" << columns;
            }
        }
}

TEST_P(TransposeTest, BytesAroundBlockEdges) {
    for (const Index rows : {0, 1, 3, 16, 17, 64, 150})
        for (const Index columns : {1, 2, 15, 32, 65, 330}) {
            const Index plane = rows * columns;
            std::vector<std::uint8_t> input(2 * plane);
            std::vector<std::uint8_t> expected(input.size());
            for (Index i = 0; i < 2 * plane; ++i)
                expected[i / plane * plane + i % columns * rows + i % plane / columns] = input[i] =
                    static_cast<std::uint8_t>(random.integer(0, 255));
            for (ThreadPool* pool : pools) {
                std::vector<std::uint8_t> output(input.size());
                transposeBytes(input.data(), 2, rows, columns, output.data(), *pool);
                EXPECT_EQ(output, expected) << rows << "×" << columns;
            }
        }
}

TEST_P(TransposeTest, KeepsIntegersThatLookLikeSignallingNaNs) {
    std::vector<std::uint32_t> input(5 * 6);
    std::iota(input.begin(), input.end(), 0x7F800001U);
    std::vector<std::uint32_t> output(input.size());
    transpose(input.data(), 1, 5, 6, output.data(), oneThread);
    for (std::size_t i = 0; i < input.size(); ++i)
        EXPECT_EQ(output[i % 6 * 5 + i / 6], input[i]);
}

} // namespace
} // namespace arenascope::simd
