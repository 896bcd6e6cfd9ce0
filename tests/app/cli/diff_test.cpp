#include "tests/app/cli/process.h"

namespace arenascope::test {
namespace {

TEST(DiffCommand, FindsAModelTheSameAsItself) {
    const auto report = reportOf({"diff", "sample:digits", "sample:digits", "--fail-on-change"});
    EXPECT_EQ(report.at("same"), true);
    EXPECT_EQ(report.at("unchanged"), reportOf({"inspect", "sample:digits"}).at("nodes").size());
}

TEST(DiffCommand, ListsChangesAndFailsOnThemOnlyWhenAsked) {
    const TemporaryFolder folder;
    std::string bytes = readFile(sourcePath("resources/samples/digits.onnx"));
    bytes.replace(bytes.find("\x22\x04Relu") + 2, 4, "Tanh"); // The first such op_type.
    const std::string changed = folder.write("changed.onnx", bytes);

    const auto report = reportOf({"diff", "sample:digits", changed});
    ASSERT_EQ(report.at("changes").size(), 1U);
    EXPECT_EQ(report.at("changes").at(0).at("details").at(0), "Relu is now Tanh");
    const Outcome outcome = runCli({"diff", "sample:digits", changed, "--fail-on-change"});
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.out, testing::StartsWith("0 added, 0 removed, 1 changed"));
    expectRefusal({"diff", "sample:digits", "gone.onnx"}, 1, "gone.onnx");
}

} // namespace
} // namespace arenascope::test
