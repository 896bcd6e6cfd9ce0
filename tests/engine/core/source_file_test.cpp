#include "engine/core/source_file.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

namespace arenascope {
namespace {

using testing::HasSubstr;

TEST(SourceFile, ReportsAChangeSinceItWasOpened) {
    const test::TemporaryFolder folder;
    const auto file = test::must(SourceFile::open(folder.write("weights", "abcdef")));
    EXPECT_EQ(test::must(file->head(3)), "abc");
    folder.write("weights", "abc");
    EXPECT_THAT(test::errorOf(file->head(3)), HasSubstr("has changed since it was opened"));
}

TEST(SourceFile, NamesWhatIsNotAFile) {
    const test::TemporaryFolder folder;
    EXPECT_THAT(test::errorOf(SourceFile::open(folder.path())), HasSubstr("is a folder"));
    EXPECT_THAT(test::errorOf(SourceFile::open(folder.path() / "x")),
                HasSubstr("x: there is no such file"));
}

TEST(WriteFileAtomically, ReplacesTheFileAndLeavesNoDraft) {
    const test::TemporaryFolder folder;
    const auto path = folder.write("result", "old");
    test::must(writeFileAtomically(path, std::array<std::string_view, 2>{"ne", "w"}));
    EXPECT_EQ(test::readFile(path), "new");
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(folder.path())), 1);
    EXPECT_THAT(test::errorOf(writeFileAtomically(folder.path() / "no/such", {})),
                HasSubstr("cannot write"));
}

} // namespace
} // namespace arenascope
