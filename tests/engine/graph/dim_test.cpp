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
    for (int trial = 0; trial < 2000; ++trial) {
        const std::array sizes{random.integer(1, 32), random.integer(1, 1000),
                               random.integer(1, 1000)};
        std::vector<std::pair<Dim, Index>> known{{n, sizes[0]}, {h, sizes[1]}, {w, sizes[2]}};
        for (int step = 0; step < 6; ++step) {
            const Index number = random.integer(-9, 9);
            known.emplace_back(number, number);
            const auto [a, x] = known[random.integer(0, std::ssize(known) - 1)];
            const auto [b, y] = known[random.integer(0, std::ssize(known) - 1)];
            const Index choice = random.integer(0, 5);
            if (y == 0 || std::abs(x) > 1 << 20 || std::abs(y) > 1 << 20)
                continue;
            const std::array<std::pair<Dim, Index>, 6> results{
                {{a + b, x + y},
                 {a - b, x - y},
                 {a * b, x * y},
                 {min(a, b), std::min(x, y)},
                 {max(a, b), std::max(x, y)},
                 {floorDivide(a, b), floorDivide(x, y)}}};
            const auto& [dim, value] = known.emplace_back(results[choice]);
            ASSERT_EQ(dim.evaluate(sizes), value) << dim.text();
            ASSERT_TRUE(dim.bounds().low <= value && value <= dim.bounds().high) << dim.text();
        }
    }
}

} // namespace
} // namespace arenascope
