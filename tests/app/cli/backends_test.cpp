#include "tests/app/cli/external_data.h"
#include "tests/app/cli/process.h"
#include "tests/support/scoped_variable.h"

namespace arenascope::test {
namespace {

using testing::HasSubstr;

bool hasOnnxRuntime() {
    return !reportOf({"--version"}).at("unusable_backends").contains("onnxruntime");
}

class WithoutOnnxRuntime : public testing::Test {
    TemporaryFolder folder_;
    ScopedVariable library_{"ARENASCOPE_ONNXRUNTIME", folder_.path() / "missing.so"};
};

TEST_F(WithoutOnnxRuntime, OnlyItsBackEndFails) {
    EXPECT_FALSE(hasOnnxRuntime());
    EXPECT_THAT(runCli({"--version"}).out, HasSubstr("Not usable"));
    expectRefusal({"plan", "sample:digits", "--backend", "onnxruntime"}, 1, "ONNX Runtime");
    expectRefusal({"plan", cliData("binarizer.onnx")}, 1, "Binarizer is not supported");
    EXPECT_EQ(reportOf({"verify", "sample:digits"}).at("agree"), true);
}

TEST(WithoutTheCudaModule, TheReasonIsGivenAndTheRestWorks) {
    const TemporaryFolder folder;
    const ScopedVariable module("ARENASCOPE_CUDA_MODULE", folder.path() / "missing.so");
    const std::string reason = reportOf({"--version"}).at("unusable_backends").at("cuda");
    EXPECT_THAT(reason, HasSubstr("not installed"));
    EXPECT_THAT(runCli({"--version"}).out, HasSubstr("cuda: " + reason));
    expectRefusal({"plan", "sample:digits", "--backend", "cuda"}, 1, reason);
    expectRefusal({"sweep", "sample:digits", "--backend", "cuda", "--batches", "1,2"}, 1, reason);

    const Outcome both = runCli({"sweep", "sample:digits", "--backend", "cuda,cpu", "--batches",
                                 "1", "--min-time", "1ms", "--json"});
    EXPECT_EQ(both.status, 1);
    EXPECT_EQ(both.json().at("advice").at("best").at("backend"), "cpu");
}

TEST(OnnxRuntimeBackend, RunsAModelWhoseDataIsInAnotherBlobFolder) {
    if (!hasOnnxRuntime())
        GTEST_SKIP() << "ONNX Runtime is missing";
    const TemporaryFolder cache;
    const auto repository = cache.path() / "models--a--b";
    cache.write("blobs/.huggingface-shared-blobs", "1\n");
    cache.write("models--a--b/blobs/model.onnx", modelWithExternalData());
    create_symlink(cache.write("blobs/ab/v", "1111"), repository / "blobs/v.data");
    create_symlink(cache.write("blobs/cd/w", "2222"), repository / "blobs/w.data");
    create_directories(repository / "snapshots/commit");
    for (const char* name : {"model.onnx", "v.data", "w.data"})
        create_symlink(repository / "blobs" / name, repository / "snapshots/commit" / name);
    const auto report = reportOf(
        {"verify", repository / "snapshots/commit/model.onnx", "--backend", "onnxruntime,cpu"});
    EXPECT_EQ(report.at("agree"), true);
}

TEST(Fallback, IsAnnouncedByEveryCommandThatRuns) {
    if (!hasOnnxRuntime())
        GTEST_SKIP() << "ONNX Runtime is missing";
    const TemporaryFolder folder;
    const std::string model = cliData("binarizer.onnx");
    for (Arguments command :
         {Arguments{"plan", model}, Arguments{"replay", model, "--batches", "2"},
          Arguments{"sweep", model, "--batches", "2", "--min-time", "1ms"},
          Arguments{"verify", model},
          Arguments{"run", model, cliData("input_0.npy"), "--output-dir", folder.path()}}) {
        command.emplace_back("--json");
        const Outcome outcome = runCli(command);
        EXPECT_THAT(outcome.err, HasSubstr("to onnxruntime for binarize"));
        const auto report =
            command[0] == "sweep" ? outcome.json().at("points").at(0) : outcome.json();
        EXPECT_EQ(report.at("fallbacks").at(0).at("node"), "binarize");
        command.emplace_back("--no-fallback");
        expectRefusal(command, 1, "Binarizer is not supported");
    }
}

TEST(BackendOption, IsCheckedBeforeAnythingRuns) {
    expectRefusal({"plan", "sample:digits", "--backend-option", "static_shape"}, 2, "KEY=VALUE");
    expectRefusal({"plan", "sample:digits", "--backend-option", "fast=1"}, 1, "static_alloc");
}

TEST(VerifyCommand, ADifferenceExitsWith3) {
    const Outcome outcome =
        runCli({"verify", cliData("fixed_batch.onnx"), cliData("negation.onnx"), "--json"});
    EXPECT_EQ(outcome.status, 3);
    EXPECT_EQ(outcome.json().at("max_error"), 2);
    EXPECT_EQ(outcome.json().at("first_difference").at("node"), "relu");
    expectRefusal({"verify", "sample:digits", "--backend", "cpu"}, 2, "two back ends");
}

TEST(ExportCommand, WritesAFileThatGivesTheSameOutputs) {
    const TemporaryFolder folder;
    const std::string file = folder.path() / "digits.onnx";
    EXPECT_EQ(reportOf({"export", "sample:digits", file}).at("file"), file);
    EXPECT_EQ(reportOf({"verify", "sample:digits", file}).at("max_error"), 0);
    expectRefusal({"export", file, file}, 1, "own file");
}

} // namespace
} // namespace arenascope::test
