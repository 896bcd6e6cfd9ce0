#include "tests/app/cli/process.h"

#include <csignal>

namespace arenascope::test {
namespace {

using testing::HasSubstr;

TEST(SweepCommand, GivesAPointForEachBackEndAndBatch) {
    const auto report = reportOf({"sweep", "sample:digits", "--batches", "1, 3", "--min-time", "0",
                                  "--backend", "cpu,cpu-plain", "--threads", "1"});
    EXPECT_GE(report.at("machine").at("cores"), 1);
    ASSERT_EQ(report.at("points").size(), 4);
    const auto& point = report.at("points").at(1);
    const auto expected = R"({"backend": "cpu", "batch": 3, "threads": 1, "samples": 5,
        "p90_ms": null, "p99_ms": null, "heap_calls_per_run": 0, "verified": true,
        "batching": "native", "error": null})"_json;
    for (const auto& field : expected.items())
        EXPECT_EQ(point.at(field.key()), field.value()) << field.key();
    EXPECT_EQ(point.at("shapes").front(), "[3, 1, 16, 16]"_json);
    EXPECT_GT(point.at("first_ms"), 0);
    EXPECT_NEAR(point.at("items_per_s").get<double>() * point.at("median_ms").get<double>(), 3000,
                1e-6);
    EXPECT_EQ(report.at("points").at(3).at("verified"), nullptr);
}

TEST(SweepCommand, LabelsARewrittenBatchInItsTable) {
    const Outcome outcome =
        runCli({"sweep", cliData("fixed_batch.onnx"), "--batches", "2", "--min-time", "0"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::ContainsRegex("cpu, .* 2 .* agree +rebatched"));
}

TEST(SweepCommand, SetsNamedDimensions) {
    const auto report = reportOf({"sweep", cliData("two_inputs.onnx"), "--batches", "2", "--dim",
                                  "length=9", "--min-time", "0"});
    EXPECT_EQ(report.at("points").at(0).at("shapes"), R"({"a": [2, 9], "b=c": [2, 9]})"_json);
}

TEST(SweepCommand, AFailedPointHasNoFiguresAndFailsTheCommand) {
    const Outcome outcome = runCli({"sweep", "sample:digits", "--batches", "1", "--min-time", "0",
                                    "--backend", "cpu,abacus", "--json"});
    EXPECT_EQ(outcome.status, 1);
    const auto points = outcome.json().at("points");
    EXPECT_GT(points.at(0).at("median_ms"), 0);
    EXPECT_EQ(points.at(1).at("median_ms"), nullptr);
    EXPECT_THAT(points.at(1).at("error").get<std::string>(), HasSubstr("abacus"));
}

TEST(SweepCommand, CtrlCKeepsTheFinishedPoints) {
    const CliProcess process(
        {"sweep", "sample:digits", "--batches", "1-500", "--min-time", "0.1", "--json"});
    process.interruptAfter("[1/500]");
    const Outcome outcome = process.wait();
    EXPECT_EQ(outcome.status, 128 + SIGINT);
    EXPECT_EQ(outcome.json().at("interrupted"), true);
    EXPECT_THAT(outcome.json().at("points").size(),
                testing::AllOf(testing::Ge(1), testing::Lt(500)));
}

TEST(ReplayCommand, PlaysTheSequenceRepeatedly) {
    const auto report = reportOf({"replay", "sample:digits", "--batches", "3,1,7,1", "--repeat",
                                  "5", "--strategy", "arena"});
    EXPECT_EQ(report.at("runs"), 20);
    EXPECT_EQ(report.at("heap_calls"), 0);
    EXPECT_EQ(report.at("heap_bytes"), 0);
    ASSERT_EQ(report.at("batches").size(), 3);
    const auto& one = report.at("batches").at(1);
    EXPECT_EQ(one.at("batch"), 1);
    EXPECT_EQ(one.at("runs"), 10);
    EXPECT_GT(report.at("total_ms"), one.at("first_ms"));
    EXPECT_THAT(runCli({"replay", "sample:digits", "--batches", "2"}).out,
                HasSubstr("Median (ms)"));
}

TEST(ReplayCommand, ShowsWhatAStrategyCosts) {
    const auto playedWith = [](const std::string& strategy) {
        return reportOf({"replay", "sample:digits", "--batches", "3,1,7", "--strategy", strategy});
    };
    EXPECT_GT(playedWith("rebind").at("heap_calls"), 0);
    const auto padded = playedWith("padded");
    EXPECT_EQ(padded.at("strategy"), "padded");
    EXPECT_EQ(padded.at("rows"), 11);
    EXPECT_EQ(padded.at("wasted_rows"), 10);
}

} // namespace
} // namespace arenascope::test
