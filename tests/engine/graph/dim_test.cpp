#include "engine/core/random.h"
#include "engine/graph/graph.h"

#include <gtest/gtest.h>

namespace arenascope {
namespace {

class Dims : public testing::Test {
protected:
    SymbolTable table;
    Dim n = table.add("N", {1, 32});
    Dim h = table.add("H", {1, 1000});
    Dim w = table.add("W", {1, 1000});
};

TEST_F(Dims, EqualExpressionsCompareEqual) {
    EXPECT_EQ((n + 1) * (n - 1), n * n - 1);
    EXPECT_EQ(floorDivide(n * 512, 256), n * 2);
    EXPECT_EQ(floorDivide(floorDivide(h + 1, 2) + 1, 2), floorDivide(h + 3, 4));
    EXPECT_EQ(min(h, w), min(w, h));
}

TEST_F(Dims, AReshapeRecoversAFactor) {
    const Dim rows = floorDivide(h, 2) + 1;
    EXPECT_EQ(floorDivide(n * rows * w * 12, n * rows * 4), w * 3);
}

TEST_F(Dims, RangesSettleMinimaAndMaxima) {
    EXPECT_EQ(min(n, 32), n);
    EXPECT_EQ(max(n, 1), n);
    EXPECT_EQ(min(h, INT64_MAX), h);
    EXPECT_EQ(min(min(h, w), w), min(h, w));
    EXPECT_NE(min(n, 8), n);
}

TEST_F(Dims, BoundsHoldWhereASizeShrinksAsASymbolGrows) {
    EXPECT_EQ((1024 - h).bounds(), (Interval{24, 1023}));
}

TEST_F(Dims, BoundsSeeThroughDivisionsAndMinima) {
    EXPECT_EQ(modulo(h, 7).bounds(), (Interval{0, 6}));
    EXPECT_EQ((floorDivide(h, 4) - floorDivide(h, 8) * 2).bounds(), (Interval{0, 1}));
    EXPECT_EQ((h - min(h, w)).bounds().low, 0);
    EXPECT_EQ(min(ceilDivide(h, 2) * 2, h), h);
    EXPECT_EQ(h + modulo(7 - modulo(h, 7), 7), ceilDivide(h, 7) * 7);
}

TEST_F(Dims, AScaleThatShrinksAsASizeGrowsHasAUsefulBound) {
    using enum SymbolicNumber::Op;
    const auto in32 = [](auto op, const SymbolicNumber& a, const SymbolicNumber& b = {}) {
        return SymbolicNumber::compute(op, DataType::Float32, a, b);
    };
    const SymbolicNumber scale =
        in32(Min, in32(Divide, Dim(800), min(h, w)), in32(Divide, Dim(1333), max(h, w)));
    const Index high = in32(Floor, in32(Multiply, h, scale)).whole()->tightened().bounds().high;
    EXPECT_GE(high, 1333);
    EXPECT_LE(high, 1600);
    EXPECT_LT(floorDivide(h * 256, max(h, w)).tightened().bounds().high, 320);
}

TEST_F(Dims, OneThatDoublesAtEachStepStaysShortAndQuick) {
    const auto doubling = [&] {
        Dim extent = h;
        for (int step = 0; step < 100; ++step)
            extent = min(extent + 3, floorDivide(extent, 3) * 2 + w);
        return extent;
    };
    Index value = 900;
    for (int step = 0; step < 100; ++step)
        value = std::min(value + 3, value / 3 * 2 + 500);
    const Dim extent = doubling();
    EXPECT_EQ(extent.evaluate(std::array<Index, 3>{1, 900, 500}), value);
    EXPECT_LT(extent.text().size(), 200U);
    EXPECT_EQ(extent, doubling());
    EXPECT_EQ(extent.text(), doubling().text());
    EXPECT_NE(extent.text(), (extent + floorDivide(extent, 5)).text());
}

TEST_F(Dims, OverflowAndDivisionByZeroAreNotValid) {
    EXPECT_FALSE((Dim(INT64_MAX) + 1).valid());
    EXPECT_FALSE((n * INT64_MAX * 2).valid());
    EXPECT_FALSE((floorDivide(n, 0) + 1).valid());
}

TEST_F(Dims, ReadsAsPeopleWriteIt) {
    EXPECT_EQ(toText(SymbolicShape{n, 64, floorDivide(h + 1, 2), w * 2 - 1}),
              "N×64×((H+1)/2)×(2*W-1)");
}

TEST_F(Dims, SimplifyingNeverChangesAValueOrBreaksABound) {
    Random random(7);
    for (int trial = 0; trial < 1000; ++trial) {
        const std::array sizes{random.integer(1, 32), random.integer(1, 1000),
                               random.integer(1, 1000)};
        std::vector<std::pair<Dim, Index>> known{{n, sizes[0]}, {h, sizes[1]}, {w, sizes[2]}};
        for (int step = 0; step < 8; ++step) {
            const Index number = random.integer(-9, 9);
            known.emplace_back(number, number);
            const auto [a, x] = known[random.integer(0, std::ssize(known) - 1)];
            const auto [b, y] = known[random.integer(0, std::ssize(known) - 1)];
            const Index choice = random.integer(0, 8);
            if (y == 0 || std::abs(x) > 1 << 20 || std::abs(y) > 1 << 20)
                continue;
            const std::array<std::pair<Dim, Index>, 9> results{
                {{a + b, x + y},
                 {a - b, x - y},
                 {a * b, x * y},
                 {min(a, b), std::min(x, y)},
                 {max(a, b), std::max(x, y)},
                 {floorDivide(a, b), floorDivide(x, y)},
                 {choose(a - number, b, a), x >= number ? y : x},
                 {truncatedDivide(a, b), x / y},
                 {modulo(a, b), x - floorDivide(x, y) * y}}};
            const auto& [dim, value] = known.emplace_back(results[choice]);
            ASSERT_EQ(dim.evaluate(sizes), value) << dim.text();
            ASSERT_TRUE(dim.bounds().low <= value && value <= dim.bounds().high) << dim.text();
        }
        if (const auto& [dim, value] = known.back(); trial % 50 == 0) {
            ASSERT_LE(value, dim.tightened().bounds().high) << dim.text();
        }
    }
}

} // namespace
} // namespace arenascope
