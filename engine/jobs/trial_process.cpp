#include "engine/jobs/trial_process.h"

#include "engine/core/system.h"
#include "engine/requests/arguments.h"
#include "engine/results/results_file.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#ifdef __APPLE__
extern char** environ;
#endif
#include <cstring>

namespace arenascope {
namespace {

std::string readToEnd(int descriptor) {
    std::string text;
    std::array<char, 4096> piece{};
    for (ssize_t size = 0; (size = read(descriptor, piece.data(), piece.size())) != 0;) {
        if (size < 0 && errno != EINTR)
            break;
        text.append(piece.data(), std::max<ssize_t>(size, 0));
    }
    return text;
}

/// The last line of a program's two streams: its result, or its error.
Result<std::string> lastLineOf(Words words, const std::stop_token& stop) {
    std::array<int, 2> ends{};
    if (!openPrivatePipe(ends))
        return systemFailure("cannot start {}: {}", words[0], systemReason(errno));
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](auto& word) { return word.data(); });
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&streams, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, ends[1], STDERR_FILENO);
    pid_t child = 0;
    const int refusal =
        posix_spawn(&child, arguments[0], &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    close(ends[1]);

    std::string text;
    if (refusal == 0) {
        // Gone before the child is reaped, after which its id could be another's.
        const std::stop_callback cancel(stop, [child] { kill(child, SIGKILL); });
        text = readToEnd(ends[0]);
    }
    close(ends[0]);
    if (refusal != 0)
        return systemFailure("cannot start {}: {}", words[0], systemReason(refusal));
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        ;
    if (WIFSIGNALED(status))
        return systemFailure("it was ended by signal {}, as when memory runs out",
                             WTERMSIG(status));
    text.erase(text.find_last_not_of('\n') + 1);
    text.erase(0, text.rfind('\n') + 1);
    if (WEXITSTATUS(status) != 0 && !text.starts_with('{'))
        return systemFailure("{}", text);
    return text;
}

} // namespace

TrialRunner trialsOf(const ModelRequest& model, const InputFiles& inputs) {
    return [model, inputs](const CompileOptions& options, Index batch, double seconds,
                           const std::stop_token& stop) -> Result<Trial> {
        TrialRequest request{model, inputs, batch, seconds};
        request.model.compile = options;
        Words words = argumentsOf(std::move(request));
        words.insert(words.begin(), installPrefix() / "bin/arenascope-cli");
        return parseTrial(TRY(lastLineOf(std::move(words), stop)));
    };
}

} // namespace arenascope
