#include "tests/app/cli/process.h"

namespace arenascope::test {
namespace {

using testing::HasSubstr;

Arguments capacityOfDigits(const Arguments& more) {
    Arguments all{
        "capacity", "sample:digits", "--percentile", "90", "--threads", "1", "--max-batch", "2"};
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

TEST(CapacityCommand, ALightLoadFitsWithASettingThatWasPlayed) {
    const auto report =
        reportOf(capacityOfDigits({"--streams", "2", "--fps", "40", "--latency-budget", "5s"}));
    EXPECT_EQ(report["fits"], true);
    EXPECT_GE(report["most_streams"], 2);
    const auto& best = report["settings"].at(0);
    EXPECT_EQ(best["workers"], 1);
    EXPECT_EQ(best["threads"], 1);
    EXPECT_LE(best["batch"], 2);
    EXPECT_LE(best["latency_ms"], 5000);
    EXPECT_EQ(best["fits"], true);
    EXPECT_GE(best["runs"][0]["frames"], 64);
    EXPECT_GT(best["runs"][0]["seconds"], 0.7); // 64 frames at 80 a second.
    EXPECT_EQ(report["settings"].size() + report["not_played"].size(), 2);
}

TEST(CapacityCommand, ExitsWith3WhenNothingFits) {
    const Outcome outcome =
        runCli(capacityOfDigits({"--rate", "100", "--latency-budget", "0.0001ms", "--json"}));
    EXPECT_EQ(outcome.status, 3);
    EXPECT_EQ(outcome.json()["fits"], false);
    EXPECT_EQ(outcome.json()["most_rate"], 0);
    EXPECT_THAT(outcome.json()["text"].dump(), HasSubstr("a larger budget"));
}

TEST(CapacityCommand, RefusesALoadThatIsNotOne) {
    const auto refuses = [](Arguments load, int status, const std::string& cause) {
        load.insert(load.end(), {"--latency-budget", "1s"});
        expectRefusal(capacityOfDigits(load), status, cause);
    };
    refuses({"--streams", "2"}, 2, "--streams with --fps");
    refuses({"--streams", "2", "--fps", "5", "--rate", "5"}, 2, "or --rate");
    refuses({"--rate", "nan"}, 2, "is not a number");
    refuses({"--streams", "100000", "--fps", "1000"}, 2, "at most");
#ifdef ARENASCOPE_VISION
    refuses({"--rate", "5", "--source", "camera:0"}, 1, "a video file or a folder");
#endif
}

TEST(SweepOfSeveralModels, NamesEachPointsModelAndSurvivesItsFile) {
    const TemporaryFolder folder;
    const std::string file = folder.path() / "results.json";
    const std::string other = sourcePath("resources/samples/digits.onnx");
    const auto report = reportOf({"sweep", "sample:digits", other, "--batches", "1,2", "--min-time",
                                  "0.01", "--trials", "2", "--output", file});
    ASSERT_EQ(report["points"].size(), 4);
    EXPECT_EQ(report["points"][1]["model"], "sample:digits");
    EXPECT_EQ(report["points"][2]["model"], other);
    EXPECT_EQ(report["others"][0]["sha256"].get<std::string>().size(), 64);
    EXPECT_EQ(report["advice"]["best_of_backends"].size(), 2);
    EXPECT_EQ(reportOf({"compare", file, file})["points"].size(), 4);
    expectRefusal({"sweep", other, other, "--batches", "1"}, 1, "given twice");
    expectRefusal({"sweep", "sample:digits", other, "--batches", "1", "--csv", other}, 1,
                  "own file");
}

} // namespace
} // namespace arenascope::test
