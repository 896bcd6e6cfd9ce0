#include "tests/app/cli/process.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace arenascope::test {
namespace {

bool reopen(int stream, const char* file, int flags) {
    const int opened = open(file, flags | O_CLOEXEC);
    return opened >= 0 && dup2(opened, stream) == stream;
}

bool applyCap(int resource, rlim_t most) {
    const rlimit limit{most, most};
    return most == 0 || setrlimit(resource, &limit) == 0;
}

} // namespace

CliProcess::CliProcess(Arguments arguments, const std::filesystem::path& outFile,
                       const Caps& caps) {
    arguments.insert(arguments.begin(), ARENASCOPE_CLI);
    std::vector<char*> argv(arguments.size() + 1);
    std::ranges::transform(arguments, argv.begin(), [](std::string& text) { return text.data(); });

    const auto out = outFile.empty() ? streams_.write("out", "") : outFile;
    const auto err = streams_.write("err", "");
    id_ = fork();
    if (id_ < 0)
        throw std::system_error(errno, std::generic_category(), argv[0]);
    if (id_ > 0)
        return;
    // A shell ignores Ctrl-C in what it starts in the background, and that is inherited.
    std::signal(SIGINT, SIG_DFL);
    if (reopen(STDIN_FILENO, "/dev/null", O_RDONLY) &&
        reopen(STDOUT_FILENO, out.c_str(), O_WRONLY) &&
        reopen(STDERR_FILENO, err.c_str(), O_WRONLY) && applyCap(RLIMIT_DATA, caps.memoryBytes) &&
        applyCap(RLIMIT_CPU, caps.processorSeconds) && applyCap(RLIMIT_FSIZE, caps.fileBytes))
        execv(argv[0], argv.data());
    _exit(127);
}

bool CliProcess::await(const std::function<bool()>& reached) const {
    for (siginfo_t ended{}; ended.si_pid == 0;
         waitid(P_PID, id_, &ended, WEXITED | WNOHANG | WNOWAIT)) {
        if (reached())
            return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return false;
}

bool CliProcess::awaitMessage(std::string_view text) const {
    return await([&] { return readFile(streams_.path() / "err").find(text) != std::string::npos; });
}

void CliProcess::interruptAfter(std::string_view text) const {
    if (awaitMessage(text))
        kill(id_, SIGINT);
}

void CliProcess::killNow() const {
    kill(id_, SIGKILL);
}

Outcome CliProcess::wait() const {
    int status = 0;
    rusage usage{};
    wait4(id_, &status, 0, &usage);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            readFile(streams_.path() / "out"), readFile(streams_.path() / "err"),
            static_cast<std::size_t>(usage.ru_maxrss) * 1024};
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
