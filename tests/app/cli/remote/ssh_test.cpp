#include "engine/core/environment.h"
#include "tests/app/cli/external_data.h"
#include "tests/app/cli/process.h"
#include "tests/support/ssh_server.h"

#include <thread>

namespace arenascope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class OverSsh : public testing::Test {
protected:
    void SetUp() override {
        if (!SshServer::isAvailable())
            GTEST_SKIP() << "./dev test provides an sshd";
        server_.emplace();
    }

    void expectNothingLeft() const {
        for (int tries = 0; tries < 600 && !server_->servingProcesses().empty(); ++tries)
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        EXPECT_THAT(server_->servingProcesses(), testing::IsEmpty());
        EXPECT_THAT(filesMatching(server_->home(), ".cache/arenascope/received/job-*"),
                    testing::IsEmpty());
    }

    /// It would go on for minutes.
    CliProcess& startLongSweep() {
        running_.emplace(Arguments{"sweep", model_, "--batches", "1-200", "--trials", "0", "--on",
                                   "box", "--json", "--output", folder_.path() / "results.json"});
        return *running_;
    }

    std::optional<SshServer> server_;
    TemporaryFolder folder_;
    std::string model_ = folder_.write("it's $(touch x); -a 模型.onnx",
                                       readFile(sourcePath("resources/samples/digits.onnx")));
    std::optional<CliProcess> running_;
};

TEST_F(OverSsh, ASweepSendsItsModelOnceAndNamesItAsItWasGiven) {
    const Arguments sweep{"sweep",      model_, "sample:digits", "--batches", "1,2",
                          "--min-time", "0",    "--on",          "box",       "--json"};
    const Outcome first = runCli(sweep);
    ASSERT_EQ(first.status, 0) << first.err;
    EXPECT_THAT(first.err, HasSubstr("note: sending"));
    const auto report = first.json();
    EXPECT_EQ(report["model"], model_);
    EXPECT_EQ(report["host"], "box");
    ASSERT_EQ(report["points"].size(), 4);
    EXPECT_EQ(report["points"][0]["model"], model_);
    EXPECT_EQ(report["points"][3]["model"], "sample:digits");
    EXPECT_EQ(report["points"][1]["verified"], true);
    EXPECT_TRUE(report["points"][1]["memory_bytes"].is_number());
    ASSERT_EQ(server_->cachedFiles().size(), 1);
    EXPECT_EQ(server_->cachedFiles()[0].filename(), report["sha256"].get<std::string>());

    const Outcome second = runCli(sweep);
    EXPECT_EQ(second.status, 0);
    EXPECT_THAT(second.err, Not(HasSubstr("sending")));
    expectNothingLeft();
}

TEST_F(OverSsh, ProfileVerifyAndPeakGiveWhatTheyGiveHere) {
    for (Arguments command : {Arguments{"profile", model_, "--min-time", "0"},
                              {"verify", model_},
                              {"peak"},
                              {"--version"}}) {
        const auto here = reportOf(command).flatten();
        command.insert(command.end(), {"--on", "box"});
        const auto there = reportOf(command).flatten();
        for (const auto& field : here.items())
            if (field.key().starts_with("/steps") || field.key().starts_with("/outputs") ||
                field.key().starts_with("/gflops") || field.key() == "/machine/cores") {
                EXPECT_EQ(there.value(field.key(), nlohmann::json("missing")).type(),
                          field.value().type())
                    << field.key();
            }
        // The environment does not travel, and it can choose OpenBLAS's kernels.
        EXPECT_NEAR(there.value("/max_error", -1.0), here.value("/max_error", -1.0), 1e-5);
        EXPECT_EQ(there.value("/host", "box"), "box");
    }
}

TEST_F(OverSsh, WeightsInOtherFilesGoAlong) {
    const std::string mxnet = sourcePath("tests/engine/formats/mxnet/data/gluon-0000.params");
    const std::string onnx = folder_.write("apart.onnx", modelWithExternalData());
    folder_.write("w.data", "abc?");
    folder_.write("v.data", "def?");
    for (const std::string& model : {mxnet, onnx}) {
        Arguments sweep{"sweep", model, "--batches", "1", "--min-time", "0"};
        const auto here = reportOf(sweep);
        sweep.insert(sweep.end(), {"--on", "box"});
        EXPECT_EQ(reportOf(sweep)["weights_sha256"], here["weights_sha256"]);
    }
    EXPECT_EQ(server_->cachedFiles().size(), 2 + 3);
}

#ifdef ARENASCOPE_VISION
TEST_F(OverSsh, CapacityPlaysAFolderThroughItsRecipe) {
    const auto names = folder_.write("names.txt", "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n");
    const auto recipe =
        folder_.write("r.json", R"({"version": 1, "decoding": {"kind": "classes"}, "labels": ")" +
                                    names.native() + "\"}");
    const auto report = reportOf({"capacity",
                                  model_,
                                  "--streams",
                                  "2",
                                  "--fps",
                                  "40",
                                  "--latency-budget",
                                  "5s",
                                  "--percentile",
                                  "90",
                                  "--threads",
                                  "1",
                                  "--max-batch",
                                  "1",
                                  "--source",
                                  sourcePath("resources/samples/digits"),
                                  "--recipe",
                                  recipe,
                                  "--on",
                                  "box"});
    EXPECT_EQ(report["fits"], true);
    EXPECT_GT(report["settings"][0]["runs"][0]["decode_ms"], 0);
    EXPECT_EQ(server_->cachedFiles().size(), 1 + 10 + 2);
}
#endif

TEST_F(OverSsh, ACutConnectionKeepsTheFinishedPoints) {
    const CliProcess& sweep = startLongSweep();
    ASSERT_TRUE(sweep.awaitMessage("[2/200]"));
    server_->cutConnection();
    const Outcome outcome = sweep.wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("the connection to box was lost"));
    EXPECT_EQ(outcome.json()["interrupted"], true);
    EXPECT_GE(nlohmann::json::parse(readFile(folder_.path() / "results.json"))["points"].size(), 2);
    expectNothingLeft();
}

TEST_F(OverSsh, NeitherAnInterruptNorAKillHereLeavesAProcessThere) {
    startLongSweep().interruptAfter("[2/200]");
    const Outcome outcome = running_->wait();
    EXPECT_EQ(outcome.status, 130);
    EXPECT_GE(outcome.json()["points"].size(), 2);
    expectNothingLeft();

    ASSERT_TRUE(startLongSweep().awaitMessage("[2/200]"));
    running_->killNow();
    running_->wait();
    expectNothingLeft();
}

TEST_F(OverSsh, EachWayToFailGivesItsCause) {
    for (const auto& [host, cause] : {std::pair{"stranger", "does not know the host key"},
                                      {"impostor", "host key of impostor has changed"},
                                      {"locked", "refused your key"},
                                      {"bare", "has no arenascope-cli that starts"},
                                      {"ancient", "another version"},
                                      {"cramped", "on cramped, cannot write"},
                                      {"nowhere", "cannot reach nowhere"}})
        expectRefusal({"sweep", model_, "--batches", "1", "--on", host}, 1, cause);
    expectRefusal({"sweep", model_, "--batches", "1", "--backend", "abacus", "--on", "box"}, 1,
                  "on box, there is no back end abacus");
    expectRefusal({"peak", "--on=-oProxyCommand=x"}, 2, "is not a host");
    expectNothingLeft();
}

} // namespace
} // namespace arenascope::test
