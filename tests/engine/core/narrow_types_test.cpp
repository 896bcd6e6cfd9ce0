#include "engine/core/narrow_types.h"

#include <gmock/gmock.h>

#include <cmath>

// The expected values are from the tables of ONNX's Cast, and of the OCP's microscaling formats.

namespace arenascope {
namespace {

float narrowed(DataType type, double number, Narrowing narrowing = {}) {
    return narrowValues(type)[narrowCode(type, number, narrowing)];
}

TEST(NarrowTypes, FloatsHaveTheirRangesAndRoundToTheEvenCode) {
    using enum DataType;
    for (const auto& [type, least, most] :
         {std::tuple(Float8E4M3FN, 0x1p-9, 448.0), std::tuple(Float8E4M3FNUZ, 0x1p-10, 240.0),
          std::tuple(Float8E5M2, 0x1p-16, 57344.0), std::tuple(Float8E5M2FNUZ, 0x1p-17, 57344.0),
          std::tuple(Float6E2M3, 0.125, 7.5), std::tuple(Float6E3M2, 0.0625, 28.0),
          std::tuple(Float4E2M1, 0.5, 6.0)}) {
        SCOPED_TRACE(toText(type));
        const auto& values = narrowValues(type);
        EXPECT_EQ(values[1], least);
        EXPECT_EQ(narrowed(type, INFINITY), most);
        EXPECT_EQ(narrowed(type, -1e9), -most);
        for (int code = 0; values[code] < most; ++code) {
            const double halfway = (double{values[code]} + values[code + 1]) / 2;
            EXPECT_EQ(narrowCode(type, values[code]), code);
            EXPECT_EQ(narrowCode(type, halfway), code + code % 2);
            EXPECT_EQ(narrowed(type, -halfway * 1.001), -values[code + 1]);
            EXPECT_EQ(narrowed(type, -halfway * 0.999), -values[code]);
        }
    }
}

TEST(NarrowTypes, WithoutSaturationAFloatOverflows) {
    using enum DataType;
    for (const DataType type : {Float8E4M3FN, Float8E4M3FNUZ, Float8E5M2FNUZ, Float8E8M0}) {
        EXPECT_TRUE(std::isnan(narrowed(type, 1e39, {.saturate = false}))) << toText(type);
        EXPECT_TRUE(std::isnan(narrowed(type, NAN))) << toText(type);
    }
    EXPECT_EQ(narrowed(Float8E5M2, -1e6, {.saturate = false}), -INFINITY);
    EXPECT_EQ(narrowed(Float8E4M3FN, 464, {.saturate = false}), 448);
}

TEST(NarrowTypes, APowerOfTwoRoundsAsAsked) {
    using enum DataType;
    using enum Narrowing::Rounding;
    EXPECT_EQ(narrowed(Float8E8M0, 2.5), 4);
    EXPECT_EQ(narrowed(Float8E8M0, 3.5, {.exponentRounding = Down}), 2);
    EXPECT_EQ(narrowed(Float8E8M0, 2.5, {.exponentRounding = Nearest}), 2);
    EXPECT_EQ(narrowed(Float8E8M0, 3, {.exponentRounding = Nearest}), 4);
    EXPECT_EQ(narrowed(Float8E8M0, 0), 0x1p-127F);
}

TEST(NarrowTypes, IntegersWrap) {
    using enum DataType;
    EXPECT_EQ(narrowed(Int4, 9), -7);
    EXPECT_EQ(narrowed(UInt4, -2.7), 13);
    EXPECT_EQ(narrowed(Int2, 2), -2);
}

} // namespace
} // namespace arenascope
