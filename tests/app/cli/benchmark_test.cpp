#include "engine/runtime/compile.h"
#include "tests/app/cli/process.h"

namespace arenascope::test {
namespace {

using testing::HasSubstr;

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

TEST(ProfileCommand, GivesEachStepWithItsNodesWorkAndTrace) {
    const TemporaryFolder folder;
    const auto report = reportOf({"profile", "sample:digits", "--batch", "3", "--min-time", "0",
                                  "--trace", folder.path() / "trace.json"});
    double flops = 0;
    for (const auto& step : report.at("steps")) {
        flops += step.at("flops").get<double>();
        EXPECT_FALSE(step.at("source_nodes").empty());
        EXPECT_GT(step.at("ms"), 0);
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
    EXPECT_GT(peer.at("run_ms"), 0);
}

} // namespace
} // namespace arenascope::test
