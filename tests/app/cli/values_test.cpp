#include "engine/requests/values.h"
#include "tests/support/results.h"

namespace arenascope::cli {
namespace {

using test::must;

TEST(Values, ReadsShapes) {
    for (const char* text : {"1x3x8", "1×3×8", "1,3,8", "[1, 3, 8]", "(1,3,8)", "1 x 3 X 8"})
        EXPECT_EQ(must(parseShape(text)), Shape({1, 3, 8})) << text;
    for (const char* text : {"", "1x", "x1", "1x-3", "Nx3", "1.5", "1 3", "1x1x1x1x1x1x1x1x1"})
        EXPECT_FALSE(parseShape(text)) << text;
}

TEST(Values, ReadsAmountsOfMemory) {
    EXPECT_EQ(must(parseBytes("4096")), 4096);
    EXPECT_EQ(must(parseBytes("512MiB")), 512 << 20);
    EXPECT_EQ(must(parseBytes("1.5 GB")), 1'500'000'000);
    EXPECT_EQ(must(parseBytes("2k")), 2048);
    for (const char* text : {"", "0", "MiB", "-1M", "1 parsec", "1e30", "nan", "1,5GB"})
        EXPECT_FALSE(parseBytes(text)) << text;
}

TEST(Values, ReadsSecondsCountsAndNames) {
    EXPECT_EQ(must(parseSeconds("0.25")), 0.25);
    EXPECT_EQ(must(parseSeconds("250ms")), 0.25);
    for (const char* text : {"", "-1", "inf", "0,5", "1h"})
        EXPECT_FALSE(parseSeconds(text)) << text;
    EXPECT_EQ(must(parseCountUpTo("8", 8)), 8);
    for (const char* text : {"9", "0", "1.0", "two"})
        EXPECT_FALSE(parseCountUpTo(text, 8)) << text;
    EXPECT_THAT(must(parseNames("a, b")), testing::ElementsAre("a", "b"));
    EXPECT_FALSE(parseNames("a,"));
}

} // namespace
} // namespace arenascope::cli
