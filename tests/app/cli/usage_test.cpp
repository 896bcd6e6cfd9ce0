#include "tests/app/cli/process.h"

namespace arenascope::test {
namespace {

using testing::HasSubstr;

TEST(Usage, HelpGoesToStandardOutput) {
    const Outcome overall = runCli({"--help"});
    EXPECT_EQ(overall.status, 0);
    EXPECT_THAT(overall.out, HasSubstr("replay"));
    EXPECT_THAT(runCli({"sweep", "--help"}).out, HasSubstr("--min-time"));
}

TEST(Usage, TheVersionNamesTheBackEndsAndLibraries) {
    EXPECT_THAT(runCli({"--version"}).out,
                testing::AllOf(testing::StartsWith("Arenascope "), HasSubstr("cpu-plain"),
                               HasSubstr("OpenBLAS"), HasSubstr("Instruction set")));
    EXPECT_EQ(reportOf({"--version"}).at("backends").at(0), "cpu");
}

TEST(Usage, WrongUsageExitsWith2AndNamesTheFlag) {
    expectRefusal({}, 2, "name a command");
    expectRefusal({"swep"}, 2, "'swep' is not a command");
    expectRefusal({"inspect"}, 2, "MODEL");
    expectRefusal({"inspect", "sample:digits", "--colour"}, 2, "--colour");
    expectRefusal({"sweep", "sample:digits"}, 2, "--batches");
    expectRefusal({"sweep", "sample:digits", "--batches", "1,x"}, 2, "--batches: 'x'");
    expectRefusal({"run", "sample:digits", "--input", "x.npy"}, 2, "--output-dir");
    expectRefusal({"plan"}, 2, "either MODEL or --buffers");
    expectRefusal({"plan", "sample:digits", "--buffers", "b.csv"}, 2, "either MODEL or --buffers");
    expectRefusal({"plan", "sample:digits", "--threads", "0"}, 2, "--threads");
    expectRefusal({"plan", "sample:digits", "--dim", "128"}, 2, "names no dimension");
    expectRefusal({"plan", "sample:digits", "--dim", "a=1", "--dim", "a=2"}, 2, "twice");
    expectRefusal({"plan", "sample:digits", "--backend", "cpu,cpu-plain"}, 2, "one back end");
    expectRefusal({"replay", "sample:digits", "--batches", "1", "--strategy", "x"}, 2, "strategy");
}

TEST(Usage, ABadModelExitsWith1AndIsNamed) {
    const TemporaryFolder folder;
    const std::string whole = readFile(sourcePath("resources/samples/digits.onnx"));
    for (const std::string file :
         {folder.path() / "missing.onnx", folder.write("cut.onnx", whole.substr(0, 2000)),
          folder.write("foreign.onnx", "<html></html>"), folder.write("empty.onnx", "")})
        expectRefusal({"inspect", file, "--json"}, 1, file);
    expectRefusal({"inspect", "sample:nothing"}, 1, "resnet18");
}

TEST(Usage, AFullDiskIsAFailure) {
    const Outcome outcome = CliProcess({"--version"}, "/dev/full").wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("cannot write to standard output"));
}

} // namespace
} // namespace arenascope::test
