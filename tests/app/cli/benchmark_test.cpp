#include "engine/compile/compile.h"
#include "engine/core/file_hash.h"
#include "tests/app/cli/external_data.h"
#include "tests/app/cli/process.h"

namespace arenascope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Outcome sweepDigits(const Arguments& more) {
    Arguments arguments{"sweep", "sample:digits", "--min-time", "0", "--json"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return runCli(arguments);
}

TEST(SweepBudget, NamesTheBestSettingOrExitsWithThree) {
    const Outcome met =
        sweepDigits({"--batches", "4", "--threads", "1,2", "--memory-budget", "4GiB"});
    EXPECT_EQ(met.status, 0) << met.err;
    EXPECT_EQ(met.json().at("points").size(), 2);
    EXPECT_GT(met.json().at("points").at(1).at("memory_bytes"), 0);
    EXPECT_EQ(met.json().at("advice").at("best").at("batch"), 4);

    const Outcome missed = sweepDigits({"--batches", "4", "--latency-budget", "0ms"});
    EXPECT_EQ(missed.status, 3);
    EXPECT_EQ(missed.json().at("advice").at("best"), nullptr);
    expectRefusal({"sweep", "sample:digits", "--batches", "1", "--latency-budget", "20"}, 2,
                  "unit");
}

TEST(SweepBudget, SamplesUntilItIsDecidedAndShowsTheFigure) {
    const auto report =
        sweepDigits({"--batches", "1", "--trials", "0", "--latency-budget", "1000s"}).json();
    const auto& point = report.at("points").at(0);
    EXPECT_GE(point.at("samples"), 64);
    EXPECT_GE(point.at("p90_high_ms"), point.at("p90_ms"));
    EXPECT_EQ(point.at("budget").at("verdict"), "meets");
    EXPECT_THAT(report.at("advice").at("text").at(1).get<std::string>(), HasSubstr("at most"));
}

TEST(SweepOutput, AnInterruptedSweepKeepsAnEarlierFileAndItsOwnPoints) {
    const TemporaryFolder folder;
    const std::string file = folder.path() / "base.json";
    ASSERT_EQ(sweepDigits({"--batches", "1", "--trials", "0", "--output", file}).status, 0);
    const std::string whole = readFile(file);
    const CliProcess process(
        {"sweep", "sample:digits", "--batches", "1-500", "--min-time", "0.1", "--output", file});
    process.interruptAfter("[1/500]");
    EXPECT_THAT(process.wait().err, HasSubstr("is kept"));
    EXPECT_EQ(readFile(file), whole);
    EXPECT_FALSE(nlohmann::json::parse(readFile(file + ".interrupted")).at("points").empty());
    expectRefusal({"sweep", "sample:digits", "--batches", "1", "--csv", file}, 1, "not replace");
}

TEST(CompareCommand, GatesOnSavedResults) {
    const TemporaryFolder folder;
    const std::string old = folder.path() / "old.json";
    const std::string slower = folder.path() / "slower.json";
    ASSERT_EQ(sweepDigits({"--batches", "1", "--trials", "2", "--output", old}).status, 0);
    auto saved = nlohmann::json::parse(readFile(old));
    for (const auto& [file, ms] : {std::pair(old, 1.0), std::pair(slower, 1.15)}) {
        for (auto& trial : saved["points"][0]["trials"])
            trial.update({{"samples_ms", {ms}}, {"yardstick_ms", {1}}});
        folder.write(file, saved.dump());
    }
    EXPECT_EQ(reportOf({"compare", old, old, "--fail-above", "5%"})["points"][0]["verdict"],
              "same");
    EXPECT_EQ(reportOf({"compare", old, slower})["points"][0]["verdict"], "worse");
    EXPECT_EQ(runCli({"compare", old, slower, "--fail-above", "5%"}).status, 3);
    EXPECT_EQ(runCli({"compare", old, slower, "--fail-above", "20%"}).status, 0);

    folder.write(slower, "notes");
    expectRefusal({"compare", old, slower}, 1, "slower.json");
    expectRefusal({"sweep", "sample:digits", "--batches", "1", "--output", slower}, 1,
                  "will not be replaced");
    EXPECT_EQ(readFile(slower), "notes");
}

/// The notes of `compare` on a sweep before and after a byte of `weights` changes.
std::string notesOnNewWeights(const TemporaryFolder& folder, Arguments sweep,
                              const std::string& weights) {
    const std::string old = folder.path() / "old.json";
    const std::string now = folder.path() / "new.json";
    sweep.insert(sweep.end(), {"--batches", "1", "--min-time", "0", "--trials", "0", "--no-verify",
                               "--output", old});
    reportOf(sweep);
    std::string bytes = readFile(folder.path() / weights);
    ++bytes.at(bytes.size() / 2);
    folder.write(weights, bytes);
    sweep.back() = now;
    reportOf(sweep);
    EXPECT_THAT(reportOf({"compare", old, old}).at("notes").dump(), Not(HasSubstr("weights")));
    return reportOf({"compare", old, now}).at("notes").dump();
}

TEST(CompareCommand, NoticesNewExternalData) {
    const TemporaryFolder folder;
    const std::string model = folder.write("model.onnx", modelWithExternalData());
    folder.write("v.data", "1111");
    folder.write("w.data", "2222");
    EXPECT_THAT(notesOnNewWeights(folder, {"sweep", model}, "w.data"),
                AllOf(HasSubstr("the weights differ"), Not(HasSubstr("the models differ"))));
    // sha256sum v.data w.data | cut -c-64 | sha256sum
    EXPECT_EQ(nlohmann::json::parse(readFile(folder.path() / "old.json")).at("weights_sha256"),
              "639e0421d8c39b848c595c3ba58949f9bf500b63456a73038eb720eb7d335f81");
}

TEST(SweepCommand, GivesTheHashOfMxnetsParams) {
    const auto data = sourcePath("tests/engine/formats/mxnet/data");
    const auto report = reportOf({"sweep", data / "gluon-symbol.json", "--batches", "1",
                                  "--min-time", "0", "--trials", "0", "--no-verify"});
    EXPECT_EQ(report.at("sha256"), sha256Of(data / "gluon-symbol.json").value());
    EXPECT_EQ(report.at("weights_sha256"), sha256Of(data / "gluon-0000.params").value());
}

TEST(ProfileCommand, GivesEachStepWithItsNodesWorkAndTrace) {
    const TemporaryFolder folder;
    const auto report = reportOf({"profile", "sample:digits", "--batch", "3", "--min-time", "0",
                                  "--trace", folder.path() / "trace.json"});
    double flops = 0;
    for (const auto& step : report.at("steps")) {
        flops += step.at("flops").get<double>();
        EXPECT_FALSE(step.at("source_nodes").empty());
        EXPECT_GT(step.at("ms"), 0);
        EXPECT_LE(step.at("low_ms"), step.at("ms"));
        EXPECT_GE(step.at("high_ms"), step.at("ms"));
        EXPECT_EQ(step.at("heap_calls"), 0);
    }
    EXPECT_EQ(flops, 2 * 3 * reportOf({"inspect", "sample:digits"}).at("macs").get<double>());
    const auto trace = nlohmann::json::parse(readFile(folder.path() / "trace.json"));
    EXPECT_EQ(trace.at("traceEvents").size(), report.at("steps").size() + 1);
}

TEST(ProfileCommand, SetsOnnxRuntimesOwnBesideOurs) {
    if (unusableBackends().contains("onnxruntime"))
        GTEST_SKIP() << "ONNX Runtime is not here";
    const auto peer = reportOf({"profile", "sample:digits", "--min-time", "0", "--onnxruntime"})
                          .at("onnxruntime");
    EXPECT_THAT(peer.at("operators").dump(), HasSubstr("Conv"));
    double sum = 0;
    for (const auto& total : peer.at("operators"))
        sum += total.at("ms").get<double>();
    EXPECT_NEAR(sum / peer.at("run_ms").get<double>(), 1, 1e-9);
}

} // namespace
} // namespace arenascope::test
