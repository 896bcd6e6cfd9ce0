#include "engine/backends/cpu/simd/rows.h"
#include "tests/engine/backends/cpu/simd/fixture.h"

#include <cmath>
#include <numeric>

namespace arenascope::simd {
namespace {

constexpr std::array<Index, 12> kRowLengths{0, 1, 3, 4, 7, 8, 9, 15, 16, 17, 67, 3001};

/// A fine grid over the range where functions bend, then every magnitude, then the special values.
std::vector<float> hardArguments() {
    std::vector<float> values{0.0F, -0.0F, NAN, INFINITY, -INFINITY, 88.7F, 88.8F, -87, -103, -105};
    for (int step = -6000; step <= 6000; ++step)
        values.push_back(static_cast<float>(step) / 499);
    for (int exponent = -120; exponent < 128; ++exponent)
        for (const float mantissa : {-1.7F, -1.0F, 1.0F, 1.3F})
            values.push_back(std::ldexp(mantissa, exponent));
    return values;
}

double plainArithmetic(Arithmetic operation, double a, double b) {
    switch (operation) {
    case Arithmetic::Add: return a + b;
    case Arithmetic::Subtract: return a - b;
    case Arithmetic::Multiply: return a * b;
    case Arithmetic::Divide: break;
    }
    return a / b;
}

class RowsTest : public OnEachIsa {
protected:
    /// Runs `tuned(x, y)` apart and then in place, and compares with `plain(x[i], i)`.
    template <class Tuned, class Plain>
    void check(const Guarded& x, const Tuned& tuned, const Plain& plain, double floor = 1) {
        std::vector<double> expected = x.copy();
        for (Index i = 0; i < x.size(); ++i)
            expected[i] = plain(expected[i], i);
        const Guarded y(x.size());
        tuned(x.data(), y.data());
        EXPECT_TRUE(isClose(y, expected, 1e-6, floor));
        std::copy_n(x.data(), x.size(), y.data());
        tuned(y.data(), y.data());
        EXPECT_TRUE(isClose(y, expected, 1e-6, floor)) << "in place";
    }

    void checkActivations(const Guarded& row) {
        const Guarded slopes(row.size(), random);
        for (const Activation& activation : everyActivation(slopes.data())) {
            SCOPED_TRACE(static_cast<int>(activation.kind));
            check(
                row, [&](const float* x, float* y) { activate(activation, x, y, row.size()); },
                [&](double x, Index i) { return plainActivation(activation, x, i); });
        }
    }

    void checkSoftmax(const Guarded& row) {
        double largest = -std::numeric_limits<double>::infinity();
        for (const double x : row.copy())
            largest = std::max(largest, x);
        double sum = 0;
        for (const double x : row.copy())
            sum += std::exp(x - largest);
        check(
            row, [&](const float* x, float* y) { softmaxRows(x, y, 1, row.size()); },
            [&](double x, Index) { return std::exp(x - largest) / sum; }, 1e-3);
    }
};

INSTANTIATE_FOR_EACH_ISA(RowsTest);

TEST_P(RowsTest, Activations) {
    checkActivations(Guarded(hardArguments()));
    for (const Index length : kRowLengths)
        checkActivations(Guarded(length, random, 4));
}

TEST_P(RowsTest, ExpErfAndTanhAreAccurateForTinyResultsToo) {
    constexpr double kSmallestNormal = std::numeric_limits<float>::min();
    const Guarded row(hardArguments());
    check(
        row, [&](const float* x, float* y) { exp(x, y, row.size()); },
        [](double x, Index) { return std::exp(x); }, kSmallestNormal);
    check(
        row, [&](const float* x, float* y) { erf(x, y, row.size()); },
        [](double x, Index) { return std::erf(x); }, kSmallestNormal);
    check(
        row,
        [&](const float* x, float* y) { activate({Activation::Kind::Tanh}, x, y, row.size()); },
        [](double x, Index) { return std::tanh(x); }, kSmallestNormal);
}

TEST_P(RowsTest, Softmax) {
    for (const Index length : kRowLengths)
        checkSoftmax(Guarded(length, random, 3));
    for (const std::vector<float>& row : {std::vector<float>{1000, 1001, 999},
                                          {-1000, -1001, -999},
                                          {1, -INFINITY, 2},
                                          {-INFINITY, -INFINITY},
                                          {1, INFINITY, 2},
                                          {1, NAN, 2}})
        checkSoftmax(Guarded(row));
}

TEST_P(RowsTest, SoftmaxOfManyShortRows) {
    for (const Index length : {1, 2, 8, 9})
        for (const Index rows : {15, 256, 300}) {
            const Guarded values(rows * length, random, 5);
            std::vector<double> expected = values.copy();
            for (Index at = 0; at < values.size(); at += length) {
                double sum = 0;
                for (double& x : std::span(expected).subspan(at, length))
                    sum += x = std::exp(x);
                for (double& x : std::span(expected).subspan(at, length))
                    x /= sum;
            }
            softmaxRows(values.data(), values.data(), rows, length);
            EXPECT_TRUE(isClose(values, expected, 2e-6, 0));
        }
}

TEST_P(RowsTest, LayerNorm) {
    for (const Index length : std::span(kRowLengths).subspan(1)) {
        const Guarded row(length, random);
        const Guarded scale(length, random);
        const Guarded bias(length, random);
        const double mean = std::accumulate(row.data(), row.data() + length, 0.0) / length;
        double variance = 0;
        for (const double x : row.copy())
            variance += (x - mean) * (x - mean) / length;
        const double inverse = 1 / std::sqrt(variance + 1e-5);

        RowStatistics found;
        check(
            row,
            [&](const float* x, float* y) {
                layerNorm(x, scale.data(), bias.data(), 1e-5F, y, length);
            },
            [&](double x, Index i) { return (x - mean) * inverse * scale[i] + bias[i]; });
        check(
            row,
            [&](const float* x, float* y) {
                found = layerNorm(x, nullptr, nullptr, 1e-5F, y, length);
            },
            [&](double x, Index) { return (x - mean) * inverse; });
        EXPECT_NEAR(found.mean, mean, 1e-6);
        EXPECT_NEAR(found.inverseDeviation, inverse, 1e-6 * inverse);
    }
}

TEST_P(RowsTest, Arithmetic) {
    using enum Arithmetic;
    for (const Arithmetic operation : {Add, Subtract, Multiply, Divide})
        for (const Index length : kRowLengths) {
            const Guarded row(length, random);
            const Guarded other(length, random);
            check(
                row,
                [&](const float* x, float* y) { combine(operation, x, other.data(), y, length); },
                [&](double x, Index i) { return plainArithmetic(operation, x, other[i]); });
            for (const float scalar : {3.0F, 0.0F}) {
                check(
                    row,
                    [&](const float* x, float* y) { combine(operation, x, scalar, y, length); },
                    [&](double x, Index) { return plainArithmetic(operation, x, scalar); });
                check(
                    row,
                    [&](const float* x, float* y) { combine(operation, scalar, x, y, length); },
                    [&](double x, Index) { return plainArithmetic(operation, scalar, x); });
            }
        }
}

TEST_P(RowsTest, ScaleAndShift) {
    constexpr Index kPixels = 5;
    for (const Index channels : {1, 3, 16, 21}) {
        const Guarded scales(channels, random);
        const Guarded shifts(channels, random);
        const Guarded slopes(channels, random);
        for (const Activation& activation : everyActivation(slopes.data())) {
            const float* scale = pick({0, 1, 1}) != 0 ? scales.data() : nullptr;
            const float* shift = pick({0, 1, 1}) != 0 ? shifts.data() : nullptr;
            check(
                Guarded(kPixels * channels, random),
                [&](const float* x, float* y) {
                    scaleAndShift(x, scale, shift, activation, y, kPixels, channels);
                },
                [&](double x, Index i) {
                    const Index c = i % channels;
                    return plainActivation(activation,
                                           x * (scale ? scale[c] : 1) + (shift ? shift[c] : 0), c);
                });
        }
    }
}

} // namespace
} // namespace arenascope::simd
