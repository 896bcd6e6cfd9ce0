#include "tests/app/cli/process.h"

namespace arenascope::test {
namespace {

using testing::HasSubstr;

TEST(InspectCommand, DescribesTheGraphAsWritten) {
    const auto report = reportOf({"inspect", cliData("two_inputs.onnx")});
    EXPECT_EQ(report.at("format"), "onnx");
    EXPECT_EQ(
        report.at("inputs").at(0),
        R"({"name": "a", "dtype": "float32", "shape": ["N", "length"], "batch_axis": 0})"_json);
    EXPECT_EQ(report.at("outputs").at(1),
              R"({"name": "columns", "dtype": "int64", "shape": []})"_json);
    const auto& node = report.at("nodes").at(0);
    EXPECT_EQ(node.at("name"), "add");
    EXPECT_EQ(node.at("op"), "Add");
    EXPECT_EQ(node.at("outputs").at(0), report.at("outputs").at(0));
}

TEST(InspectCommand, AppliesTheUsersDimensions) {
    const auto report = reportOf({"inspect", "--dim", "length=7", cliData("two_inputs.onnx")});
    EXPECT_EQ(report.at("outputs").at(0).at("shape"), R"(["N", 7])"_json);
    expectRefusal({"inspect", "sample:digits", "--shape", "1x2"}, 1, "1×2");
}

TEST(InspectCommand, MarksAnUntrainedSampleAndCountsItsWork) {
    const auto report = reportOf({"inspect", "sample:resnet18"});
    EXPECT_EQ(report.at("untrained"), true);
    EXPECT_NEAR(report.at("macs").get<double>(), 1.814e9, 1e6); // As torchvision documents it.
    EXPECT_THAT(runCli({"inspect", "sample:resnet18"}).out, HasSubstr("resnet18 (untrained)"));
}

TEST(InspectCommand, DescribesAGraphThatCannotRunAndKeepsItsNamesText) {
    const Outcome outcome = runCli({"inspect", cliData("unknown_operator.onnx")});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("red\\x1b[31m"));
    EXPECT_THAT(outcome.err, HasSubstr("Frobnicate"));
    EXPECT_THAT(outcome.out + outcome.err, testing::Not(HasSubstr("\x1b")));
    expectRefusal({"plan", cliData("unknown_operator.onnx")}, 1, "Frobnicate");
}

TEST(InspectCommand, WritesValidJsonForNamesThatAreNotUtf8) {
    const TemporaryFolder folder;
    std::string bytes = readFile(cliData("two_inputs.onnx"));
    bytes[bytes.find("pick")] = '\xFF';
    const auto report = reportOf({"inspect", folder.write("latin.onnx", bytes)});
    EXPECT_EQ(report.at("nodes").at(2).at("name"), "\uFFFDick");
}

} // namespace
} // namespace arenascope::test
