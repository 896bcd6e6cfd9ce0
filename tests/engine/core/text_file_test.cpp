#include "engine/core/text_file.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

using namespace testing;
using namespace std::string_view_literals;

TEST(TextFile, EachUnicodeEncodingBecomesUtf8WithoutAMark) {
    for (const std::string_view bytes :
         {"aé😀"sv, "\uFEFFaé😀"sv, "\uFEFF\uFEFFaé😀"sv, "\xFF\xFE\x61\0\xE9\0\x3D\xD8\0\xDE"sv,
          "\x61\0\xE9\0\x3D\xD8\0\xDE"sv, "\xFE\xFF\0\x61\0\xE9\xD8\x3D\xDE\0"sv,
          "\0\x61\0\xE9\xD8\x3D\xDE\0"sv})
        EXPECT_EQ(must(decodeText(bytes)), "aé😀") << PrintToString(bytes);
    for (const std::string_view bytes : {""sv, "\uFEFF"sv, "\xFF\xFE"sv})
        EXPECT_EQ(must(decodeText(bytes)), "");
}

TEST(TextFile, LineEndsAndBlankLinesAreLeftToTheCaller) {
    EXPECT_EQ(must(decodeText("\uFEFFa\r\nb\r\n\r\n")), "a\r\nb\r\n\r\n");
}

TEST(TextFile, Windows1252IsReadOnlyWhenAskedFor) {
    EXPECT_EQ(errorOf(decodeText("tea\r\ncaf\xE9 \x80")),
              "line 2 is not UTF-8 text; save the file as UTF-8");
    EXPECT_EQ(must(decodeText("caf\xE9 \x80", OtherEncodings::Windows1252)), "café €");
    EXPECT_EQ(must(decodeText("café", OtherEncodings::Windows1252)), "café");
}

TEST(TextFile, WhatIsBinaryOrCutInsideALetterIsRefused) {
    for (const std::string_view bytes : {"ab\n\0c\n"sv, "a\n\xE7\x8C"sv, "\xFF\xFE\n\0\x61"sv})
        EXPECT_THAT(errorOf(decodeText(bytes)), StartsWith("line 2 ")) << PrintToString(bytes);
}

TEST(TextFile, ErrorsNameTheFile) {
    const TemporaryFolder folder;
    const auto file = folder.write("a.txt", "\uFEFFabc");
    EXPECT_EQ(must(readTextFile(file, 6)), "abc");
    EXPECT_THAT(errorOf(readTextFile(file, 5)), HasSubstr("a.txt: the file is larger than"));
    EXPECT_THAT(errorOf(readTextFile(folder.write("b.txt", "\xE9"), 5)), HasSubstr("b.txt: line"));
    EXPECT_THAT(errorOf(readTextFile(folder.path() / "c.txt", 5)), HasSubstr("c.txt: "));
}

} // namespace
} // namespace arenascope::test
