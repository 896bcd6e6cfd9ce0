#include "tests/app/cli/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace arenascope::test {

CliProcess::CliProcess(Arguments arguments, const std::filesystem::path& outFile) {
    arguments.insert(arguments.begin(), ARENASCOPE_CLI);
    std::vector<char*> argv(arguments.size() + 1);
    std::ranges::transform(arguments, argv.begin(), [](std::string& text) { return text.data(); });

    const auto out = outFile.empty() ? streams_.write("out", "") : outFile;
    const auto err = streams_.write("err", "");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY, 0);
    const int error = posix_spawn(&id_, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), argv[0]);
}

void CliProcess::interruptAfter(std::string_view text) const {
    for (siginfo_t ended{}; ended.si_pid == 0;
         waitid(P_PID, id_, &ended, WEXITED | WNOHANG | WNOWAIT)) {
        if (readFile(streams_.path() / "err").find(text) != std::string::npos) {
            kill(id_, SIGINT);
            return;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

void CliProcess::killNow() const {
    kill(id_, SIGKILL);
}

Outcome CliProcess::wait() const {
    int status = 0;
    waitpid(id_, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            readFile(streams_.path() / "out"), readFile(streams_.path() / "err")};
}

Outcome runCli(Arguments arguments) {
    return CliProcess(std::move(arguments)).wait();
}

nlohmann::json reportOf(Arguments arguments) {
    arguments.emplace_back("--json");
    const Outcome outcome = runCli(std::move(arguments));
    if (outcome.status != 0)
        throw std::runtime_error("status " + std::to_string(outcome.status) + ": " + outcome.err);
    nlohmann::json report = outcome.json();
    EXPECT_EQ(report.at("schema"), 1);
    return report;
}

void expectRefusal(const Arguments& arguments, int status, const std::string& cause) {
    SCOPED_TRACE(testing::PrintToString(arguments));
    const Outcome outcome = runCli(arguments);
    EXPECT_EQ(outcome.status, status);
    EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
    EXPECT_EQ(outcome.out, "");
}

std::string cliData(const std::string& name) {
    return sourcePath("tests/app/cli/data") / name;
}

} // namespace arenascope::test
