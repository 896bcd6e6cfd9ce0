#include "tests/app/cli/process.h"

namespace arenascope::test {
namespace {

TEST(ReportCommand, MeasuresAModelAndKeepsItsNameAsText) {
    const TemporaryFolder folder;
    const std::string model =
        folder.write("<i>a.onnx", readFile(sourcePath("resources/samples/digits.onnx")));
    const std::string file = folder.path() / "report.html";
    EXPECT_FALSE(reportOf({"report", model, file}).at("text").empty());
    for (const char* part :
         {"Overview", "Sweeps", "<svg", "Layers", "&lt;i&gt;a.onnx", "@media print"})
        EXPECT_THAT(readFile(file), testing::HasSubstr(part));
    EXPECT_THAT(readFile(file), Not(testing::HasSubstr("<i>")));
    EXPECT_NE(runCli({"report", model, model}).status, 0);
}

TEST(ReportCommand, TakesAProjectAsItIs) {
    const TemporaryFolder folder;
    const std::string file = folder.path() / "report.html";
    EXPECT_EQ(
        runCli({"report", sourcePath("tests/app/gui/data/project-v1.arenascope"), file}).status, 0);
    EXPECT_THAT(readFile(file), testing::HasSubstr("arenascope-cli capacity sample:digits"));
    const Outcome refused =
        runCli({"report", folder.write("new.arenascope", R"({"arenascope_project": 9})"), file});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, testing::HasSubstr("version 9"));
}

} // namespace
} // namespace arenascope::test
