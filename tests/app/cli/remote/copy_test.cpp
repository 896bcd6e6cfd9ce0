#include "engine/core/environment.h"
#include "engine/remote/installation.h"
#include "engine/remote/ssh.h"
#include "tests/app/cli/process.h"
#include "tests/support/results.h"
#include "tests/support/ssh_server.h"

#include <thread>

namespace arenascope::test {
namespace {

using testing::HasSubstr;

class CopyingOverSsh : public testing::Test {
protected:
    void SetUp() override {
        if (!SshServer::isAvailable())
            GTEST_SKIP() << "./dev test provides an sshd";
        prefix_ = server_.emplace().makeInstallation();
    }

    /// Runs a line of the shell, in which $CLI is the self-contained program.
    Outcome run(const std::string& line) const {
        const auto shell = must(ChildProcess::start(
            {"env", "SHELL=/bin/sh", "CLI=" + (prefix_ / "bin/arenascope-cli").native(), "sh", "-c",
             line},
            ChildProcess::Kind::Helper));
        Outcome outcome;
        while (readSome(shell->output(), outcome.out)) {
        }
        outcome.status = shell->wait(10'000).status;
        return outcome;
    }
    Outcome answerInTerminal(const std::string& answer) const {
        return run("echo " + answer + R"( | script -qec '"$CLI" --version --on fresh' /dev/null)");
    }

    std::filesystem::path copy() const {
        return server_->home() / "fresh-home" / remote::copyFolder();
    }
    /// The far end cleans up after ssh has ended.
    static void expectNothingBeside(const std::filesystem::path& copy) {
        for (int tries = 0; tries < 600 && !is_empty(copy.parent_path()); ++tries)
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        EXPECT_TRUE(is_empty(copy.parent_path()));
    }

    std::optional<SshServer> server_;
    std::filesystem::path prefix_;
};

TEST_F(CopyingOverSsh, AScriptMustGiveTheFlagAndThenCopiesOnce) {
    const Outcome unasked = run(R"(echo y | "$CLI" peak --on fresh)");
    EXPECT_EQ(unasked.status, 1);
    EXPECT_THAT(unasked.out, HasSubstr("--copy-cli copies"));
    expectRefusal({"peak", "--on", "fresh", "--copy-cli"}, 1, "only the wheel's");
    EXPECT_FALSE(exists(server_->home() / "fresh-home"));

    for (const bool isFirst : {true, false}) {
        const Outcome asked = run(R"("$CLI" peak --on fresh --copy-cli --json)");
        EXPECT_EQ(asked.status, 0);
        EXPECT_THAT(asked.out, HasSubstr(R"("host": "fresh")"));
        EXPECT_EQ(asked.out.find("copying") != std::string::npos, isFirst) << asked.out;
    }
    EXPECT_EQ(readFile(copy() / "lib/arenascope/bundled/libz-arenascope.so.1"), "needed");
    EXPECT_EQ(filesMatching(copy(), "*/*/*/*").size(), 1); // Qt stays here.
}

TEST_F(CopyingOverSsh, ATerminalIsAsked) {
    const Outcome declined = answerInTerminal("");
    EXPECT_EQ(declined.status, 1);
    EXPECT_THAT(declined.out, HasSubstr("[y/N]"));
    EXPECT_FALSE(exists(copy()));
    EXPECT_EQ(answerInTerminal("y").status, 0);
    EXPECT_TRUE(exists(copy()));
}

TEST_F(CopyingOverSsh, TheCopyIsUsedBeforeAnOlderInstallation) {
    const Outcome outcome = run(R"("$CLI" --version --on ancient --copy-cli)");
    EXPECT_EQ(outcome.status, 0) << outcome.out;
}

TEST_F(CopyingOverSsh, AnotherArchitectureGetsNothing) {
    const Outcome outcome = run(R"("$CLI" peak --on foreign --copy-cli)");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("foreign is Linux m68k"));
    EXPECT_FALSE(exists(server_->home() / "fresh-home"));
}

TEST_F(CopyingOverSsh, ACopyThatFailsLeavesNothing) {
    EXPECT_THAT(errorOf(remote::copyInstallation(prefix_, "cramped", {})),
                HasSubstr("cannot copy arenascope-cli to cramped"));
    expectNothingBeside(server_->home() / remote::copyFolder());

    for (const bool isCut : {false, true}) {
        std::stop_source stop;
        const auto interrupt = [&](const WorkProgress&) {
            if (filesMatching(copy().parent_path(), ".copy-*/bin/*").empty())
                std::this_thread::sleep_for(std::chrono::milliseconds(100)); // Or it might finish.
            else if (isCut)
                server_->cutConnection();
            else
                stop.request_stop();
        };
        EXPECT_THAT(errorOf(remote::copyInstallation(
                        prefix_, "fresh", {.stop = stop.get_token(), .onProgress = interrupt})),
                    HasSubstr(isCut ? "cannot reach fresh" : "cancelled"));
        expectNothingBeside(copy());
    }

    resize_file(prefix_ / "bin/arenascope-cli", 100); // As if its C library were too old.
    EXPECT_THAT(errorOf(remote::copyInstallation(prefix_, "fresh", {})), HasSubstr("cannot copy"));
    expectNothingBeside(copy());
}

} // namespace
} // namespace arenascope::test
