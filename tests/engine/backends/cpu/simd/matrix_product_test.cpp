#include "engine/backends/cpu/simd/matrix_product.h"
#include "tests/engine/backends/cpu/simd/fixture.h"
#include "tests/support/results.h"

#include <cmath>

namespace arenascope::simd {
namespace {

/// A random operand, with or without gaps between its stored rows.
class RandomMatrix {
public:
    RandomMatrix(Index rows, Index columns, bool transposed, Random& random, float reach = 1)
        : transposed_(transposed), gap_(random.integer(0, 1)),
          stride_((transposed ? rows : columns) + gap_),
          values_(std::max<Index>((transposed ? columns : rows) * stride_ - gap_, 0), random,
                  reach) {}

    MatrixView view() const { return {values_.data(), stride_, transposed_}; }
    double at(Index row, Index column) const {
        return values_.data()[transposed_ ? column * stride_ + row : row * stride_ + column];
    }

private:
    bool transposed_;
    Index gap_;
    Index stride_;
    Guarded values_;
};

double plainDot(const RandomMatrix& a, const RandomMatrix& b, Index row, Index column,
                Index depth) {
    double sum = 0;
    for (Index k = 0; k < depth; ++k)
        sum += a.at(row, k) * b.at(k, column);
    return sum;
}

class MatrixProductTest : public OnEachIsa {
protected:
    void checkPacked(Index m, Index n, Index k) {
        SCOPED_TRACE(testing::Message() << m << "×" << k << " by " << k << "×" << n);
        const RandomMatrix a(m, k, false, random);
        const RandomMatrix b(k, n, pick({0, 1}) != 0, random, 2 / std::sqrt(k + 1.0F));
        const Guarded bias(n, random);
        std::vector<double> expected(m * n);
        for (Index i = 0; i < m * n; ++i)
            expected[i] = bias[i % n] + 0.5 * plainDot(a, b, i / n, i % n, k);

        const auto packed = test::must(PackedMatrix::pack(b.view(), k, n, bias.data(), 0.5F));
        for (ThreadPool* pool : pools) {
            const RandomOutput output(m, n, random);
            packed.multiply(a.view().data, m, a.view().stride, output.output(), *pool);
            EXPECT_TRUE(output.holds(expected, 1e-5));
        }
    }

    void checkGemm(Index m, Index n, Index k, bool transposeA, bool transposeB) {
        SCOPED_TRACE(testing::Message() << m << "×" << k << " by " << k << "×" << n
                                        << ", transposed " << transposeA << transposeB);
        const RandomMatrix a(m, k, transposeA, random);
        const RandomMatrix b(k, n, transposeB, random, 2 / std::sqrt(k + 1.0F));
        const auto alpha = static_cast<float>(pick({1, -2}));
        const auto beta = static_cast<float>(pick({0, 1, 3}));
        const Index stride = n + pick({0, 2});
        const Guarded c(m > 0 ? (m - 1) * stride + n : 0, random);
        std::vector<double> expected = c.copy();
        for (Index i = 0; i < m * n; ++i) {
            const Index at = i / n * stride + i % n;
            expected[at] = beta * expected[at] + alpha * plainDot(a, b, i / n, i % n, k);
            if (beta == 0)
                c[at] = NAN;
        }
        gemm(m, n, k, alpha, a.view(), b.view(), beta, c.data(), stride);
        EXPECT_TRUE(isClose(c, expected, 1e-5));
    }
};

INSTANTIATE_FOR_EACH_ISA(MatrixProductTest);

TEST_P(MatrixProductTest, PreparesJoinedRowsOnTheWayIn) {
    for (int round = 0; round < 30; ++round) {
        const Index m = pick({1, 6, 7, 25});
        const Index n = pick({1, 16, 70});
        const std::array widths{pick({1, 17, 300}), pick({0, 5, 32}), pick({1, 16, 250})};
        const Index k = widths[0] + widths[1] + widths[2];
        const std::array values{Guarded(m * widths[0], random), Guarded(m * widths[1], random),
                                Guarded(m * widths[2], random)};
        const std::array<RowPreparation::Part, 3> parts{{{values[0].data(), widths[0]},
                                                         {values[1].data(), widths[1]},
                                                         {values[2].data(), widths[2]}}};
        const Index period = pick({0, 1, 4});
        const Guarded scales((period == 0 ? 1 : ceilDivide(m, period)) * k, random);
        const Guarded shifts(k, random);
        const Guarded slopes(k, random);
        const RowPreparation a{parts, scales.data(), round % 2 == 0 ? shifts.data() : nullptr,
                               period, everyActivation(slopes.data())[round % 11]};
        const RandomMatrix b(k, n, false, random, 2 / std::sqrt(k + 1.0F));

        std::vector<double> expected(m * n);
        for (Index row = 0; row < m; ++row) {
            const float* scale = scales.data() + (period == 0 ? 0 : row / period * k);
            for (Index at = 0; const auto [data, width] : parts)
                for (Index i = 0; i < width; ++i, ++at) {
                    const double x = data[row * width + i] * scale[at] + (a.shift ? shifts[at] : 0);
                    for (Index column = 0; column < n; ++column)
                        expected[row * n + column] +=
                            plainActivation(a.activation, x, at) * b.at(at, column);
                }
        }
        const auto packed = test::must(PackedMatrix::pack(b.view(), k, n, nullptr));
        for (ThreadPool* pool : pools) {
            const RandomOutput output(m, n, random);
            packed.multiply(a, m, output.output(), *pool);
            EXPECT_TRUE(output.holds(expected, 1e-5)) << round;
        }
    }
}

TEST_P(MatrixProductTest, PackedAroundTileEdges) {
    for (const Index m : {0, 1, 2, 3, 4, 5, 6, 7, 13})
        for (const Index n : {0, 1, 2, 3, 4, 7, 8, 9, 16, 17, 31, 32, 48, 63, 64, 65, 80})
            checkPacked(m, n, pick({0, 1, 3, 4, 5, 18}));
}

TEST_P(MatrixProductTest, PackedInSeveralBlocks) {
    checkPacked(1, 1000, 300);
    checkPacked(7, 300, 1100);
    checkPacked(450, 35, 20);
    checkPacked(230, 250, 9);
}

TEST_P(MatrixProductTest, PackedWeightsKeepTheirInstructionSet) {
    const std::vector<float> b{1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    const auto packed = test::must(PackedMatrix::pack({b.data(), 5}, 2, 5, nullptr));
    restrictIsa(GetParam() == Isa::Portable ? availableIsas().front() : Isa::Portable);

    const std::vector<float> a{1, 10};
    const Guarded c(5);
    packed.multiply(a.data(), 1, 2, {c.data()}, oneThread);
    EXPECT_EQ(packed.isa(), GetParam());
    EXPECT_TRUE(isClose(c, {61, 72, 83, 94, 105}, 0));
}

TEST_P(MatrixProductTest, Gemm) {
    for (const bool transposeA : {false, true})
        for (const bool transposeB : {false, true}) {
            for (const Index m : {0, 1, 3, 4, 6, 7})
                for (const Index n : {0, 1, 8, 15, 17, 64, 67})
                    checkGemm(m, n, pick({0, 1, 4, 7, 33, 70}), transposeA, transposeB);
            checkGemm(200, 19, 30, transposeA, transposeB);
            checkGemm(2, 21, 600, transposeA, transposeB);
            checkGemm(9, 21, 600, transposeA, transposeB);
        }
}

} // namespace
} // namespace arenascope::simd
