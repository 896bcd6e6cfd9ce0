#include "app/cli/table.h"
#include "engine/tables/figure_text.h"

#include <gtest/gtest.h>

namespace arenascope::cli {
namespace {

TEST(Text, NamesCannotSteerATerminal) {
    EXPECT_EQ(printable("é×猫🐈"), "é×猫🐈");
    EXPECT_EQ(printable("a\x1b[2J\n"), "a\\x1b[2J\\x0a");
    EXPECT_EQ(printable("\xC2\x9B"), "\\xc2\\x9b");
    EXPECT_EQ(printable("\xC0\x80 \xED\xA0\x80 \xE7\x8C"), "\\xc0\\x80 \\xed\\xa0\\x80 \\xe7\\x8c");
}

TEST(Text, CellsStayTextInASpreadsheet) {
    EXPECT_EQ(csvCell("cat"), "cat");
    EXPECT_EQ(csvCell(""), "");
    EXPECT_EQ(csvCell("a-b"), "a-b");
    EXPECT_EQ(csvCell("=1+1"), "'=1+1");
    EXPECT_EQ(csvCell(" @x"), "' @x");
    EXPECT_EQ(csvCell("a,\"b\"\n"), "\"a,\"\"b\"\"\n\"");
}

TEST(Text, NumbersAreEasyToRead) {
    EXPECT_EQ(countText(11'689'512), "11,689,512");
    EXPECT_EQ(countText(999), "999");
    EXPECT_EQ(measuredText(0.012345), "0.0123");
    EXPECT_EQ(measuredText(12345.6), "12346");
    EXPECT_EQ(measuredText(std::nullopt), "-");
    EXPECT_EQ(exactBytesText(1536), "1.5 KiB (1,536 bytes)");
}

std::string sizesText(std::vector<std::pair<std::string, std::optional<int>>> rows) {
    TableBuilder table(std::move(rows));
    table.show(Message("Op"), [](const auto& row) { return row.first; });
    table.show(Message("Size"), [](const auto& row) { return row.second; });
    table.show(Message("Unknown"), [](const auto&) { return Cell(); }).whereKnown();
    return tableText(table.finish());
}

TEST(Text, TablesAlignByCharacters) {
    EXPECT_EQ(sizesText({{"1×2×3×4", 24}, {"?", {}}}),
              "Op       Size\n1×2×3×4    24\n?           -\n");
}

TEST(Text, TablesGiveAWideCharacterTwoColumns) {
    EXPECT_EQ(sizesText({{"卷积层", 1}}), "Op      Size\n卷积层     1\n");
}

} // namespace
} // namespace arenascope::cli
