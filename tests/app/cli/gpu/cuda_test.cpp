#include "tests/app/cli/process.h"
#include "tests/support/scoped_variable.h"

namespace arenascope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class OnCuda : public testing::Test {
protected:
    static Arguments sweeping(const std::string& backends, const std::string& batches,
                              Arguments flags = {}) {
        flags.insert(flags.begin(), {"sweep", "sample:digits", "--backend", backends, "--batches",
                                     batches, "--min-time", "1ms", "--trials", "0"});
        return flags;
    }

    TemporaryFolder folder;

private:
    ScopedVariable module_{"ARENASCOPE_CUDA_MODULE", ARENASCOPE_CUDA_STAND_IN};
    ScopedVariable tf32_{"NVIDIA_TF32_OVERRIDE", std::nullopt};
};

TEST_F(OnCuda, EachObstacleIsNamedByVersionAndByARun) {
    for (const auto& [name, value, reason] :
         {std::array{"ARENASCOPE_STAND_IN_DRIVER", "0", "no NVIDIA driver"},
          {"ARENASCOPE_STAND_IN_DRIVER", "11080", "driver is too old"},
          {"ARENASCOPE_STAND_IN_CARDS", "0", "finds no card"},
          {"ARENASCOPE_STAND_IN_CAPABILITY", "61", "capability 6.1"}}) {
        const ScopedVariable obstacle(name, value);
        EXPECT_THAT(runCli({"--version"}).out, HasSubstr(reason));
        expectRefusal({"plan", "sample:digits", "--backend", "cuda"}, 1, reason);
    }
}

TEST_F(OnCuda, ASweepAndAProfileWarnOfAFailedCapture) {
    const ScopedVariable failing("ARENASCOPE_STAND_IN_FAIL", "cudaStreamEndCapture");
    for (const Arguments& command :
         {sweeping("cuda", "1"),
          {"profile", "sample:digits", "--backend", "cuda", "--batch", "1", "--min-time", "1ms"}})
        EXPECT_THAT(runCli(command).err, HasSubstr("warning: steps are launched one by one"));
}

TEST_F(OnCuda, PlanAndReplayShowTheDeviceArenaAndTheFreeMemory) {
    const ScopedVariable size("ARENASCOPE_STAND_IN_CARD_BYTES", "1073741824");
    const Arguments planning{"plan", "sample:digits", "--backend", "cuda", "--max-batch", "3"};
    const auto plan = reportOf(planning);
    const std::int64_t arenaBytes = plan.at("device_arena").at("arena_bytes");
    EXPECT_GT(arenaBytes, 0);
    EXPECT_EQ(plan.at("arena_bytes"), 0);
    EXPECT_EQ(plan.at("card_total_bytes"), 1 << 30);
    EXPECT_LT(plan.at("card_free_bytes"), 1 << 30);
    EXPECT_THAT(runCli(planning).out, AllOf(HasSubstr("Device arena"), HasSubstr("of 1.0 GiB")));

    const auto replay =
        reportOf({"replay", "sample:digits", "--backend", "cuda", "--batches", "3,1,2"});
    EXPECT_EQ(replay.at("device_arena_bytes"), arenaBytes);
    EXPECT_EQ(replay.at("card"), plan.at("card"));
    EXPECT_LE(replay.at("card_free_bytes"),
              plan.at("card_free_bytes").get<std::int64_t>() - arenaBytes);
    EXPECT_EQ(reportOf({"plan", "sample:digits"}).at("device_arena"), nullptr);
}

TEST_F(OnCuda, TimesAreApartInASweepAndInAProfile) {
    const std::string table = folder.path() / "table.csv";
    const auto points = reportOf(sweeping("cpu,cuda", "2", {"--csv", table})).at("points");
    const auto profile =
        reportOf({"profile", "sample:digits", "--backend", "cuda", "--min-time", "1ms"});
    for (const char* part : {"upload_ms", "compute_ms", "download_ms"}) {
        EXPECT_EQ(points.at(0).at(part), nullptr);
        EXPECT_GT(points.at(1).at(part), 0) << part;
        EXPECT_GT(profile.at(part), 0) << part;
        EXPECT_THAT(readFile(table), HasSubstr(part));
    }
    EXPECT_EQ(points.at(1).at("verified"), true);
    EXPECT_EQ(points.at(1).at("card"), reportOf({"--version"}).at("libraries").at("GPU"));
    EXPECT_THAT(runCli(sweeping("cuda", "2")).out,
                AllOf(HasSubstr("cuda fp32"), HasSubstr("Upload (ms)")));
}

TEST_F(OnCuda, ThePrecisionSetsTheToleranceAndIsPartOfASetting) {
    for (const auto& [precision, tolerance] :
         std::map<std::string, double>{{"fp32", 1e-3}, {"tf32", 1e-2}, {"fp16", 2e-2}}) {
        const std::string option = "--backend-option=precision=" + precision;
        const auto verified =
            reportOf({"verify", "sample:digits", "--backend", "cpu,cuda", option});
        EXPECT_EQ(verified.at("tolerance"), tolerance);
        EXPECT_EQ(verified.at("precisions"), nlohmann::json::array({"fp32", precision}));
        const auto swept =
            reportOf(sweeping("cuda", "1", {option, "--output", folder.path() / precision}));
        EXPECT_EQ(swept.at("points").at(0).at("precision"), precision);
    }
    const auto compared = reportOf({"compare", folder.path() / "fp32", folder.path() / "fp16"});
    EXPECT_THAT(compared.at("notes"), testing::Contains("no setting is in both"));
}

TEST_F(OnCuda, ASweepGoesOnWhenTheCardIsFull) {
    const auto plan = reportOf({"plan", "sample:digits", "--backend", "cuda", "--max-batch", "4"});
    const std::int64_t needed = plan.at("card_total_bytes").get<std::int64_t>() -
                                plan.at("card_free_bytes").get<std::int64_t>() +
                                plan.at("device_arena").at("arena_bytes").get<std::int64_t>();
    const ScopedVariable size("ARENASCOPE_STAND_IN_CARD_BYTES", std::to_string(needed + (1 << 20)));
    const Outcome outcome = runCli(sweeping("cuda", "1,4,2048", {"--json"}));
    EXPECT_EQ(outcome.status, 1);
    const auto points = outcome.json().at("points");
    EXPECT_EQ(points.at(0).at("verified"), true);
    EXPECT_EQ(points.at(1).at("verified"), true);
    EXPECT_THAT(points.at(2).value("error", ""),
                AllOf(HasSubstr("out of memory"), HasSubstr("is free"), HasSubstr("would fit")));
}

TEST_F(OnCuda, TheCpusResultsOutliveASpoiledContext) {
    const ScopedVariable call("ARENASCOPE_STAND_IN_FAIL", "cudaGraphLaunch");
    const ScopedVariable fault("ARENASCOPE_STAND_IN_FAULT", "illegal-address");
    const std::string file = folder.path() / "results.json";
    const Outcome outcome = runCli(sweeping("cuda,cpu", "1,2", {"--output", file}));
    EXPECT_EQ(outcome.status, 1);
    const auto points = nlohmann::json::parse(readFile(file)).at("points");
    ASSERT_EQ(points.size(), 4);
    for (const auto& point : points) {
        if (point.at("backend") == "cpu")
            EXPECT_EQ(point.at("verified"), true);
        else
            EXPECT_THAT(point.value("error", ""), HasSubstr("illegal"));
    }
}

} // namespace
} // namespace arenascope::test
