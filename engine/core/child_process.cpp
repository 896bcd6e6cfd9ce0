#include "engine/core/child_process.h"

#include "engine/core/system.h"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <thread>

#ifdef __APPLE__
extern char** environ;
#endif

namespace arenascope {

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> words,
                                                          Kind kind) {
    std::unique_ptr<ChildProcess> child(new ChildProcess);
    std::array<int, 3> theirs{-1, -1, -1};
    int fault = 0;
    // Sockets, since writing to one can be told to raise no SIGPIPE.
    for (int stream = 0; stream < (kind == Kind::Detached ? 3 : 2) && fault == 0; ++stream) {
        std::array<int, 2> ends{-1, -1};
        fault = openPrivateSockets(ends) ? 0 : errno;
        child->streams_[stream] = ends[0];
        theirs[stream] = ends[1];
    }
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](auto& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream)
        posix_spawn_file_actions_adddup2(&actions, theirs[stream] < 0 ? theirs[1] : theirs[stream],
                                         stream);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, kind == Kind::Detached ? POSIX_SPAWN_SETSID : 0);
    pid_t id = 0;
    if (fault == 0)
        fault = posix_spawnp(&id, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    std::ranges::for_each(theirs, close);
    if (fault != 0)
        return systemFailure("cannot start {}: {}", words[0], systemReason(fault));
    child->id_ = id;
    child->kind_ = kind;
    return child;
}

ChildProcess::~ChildProcess() {
    if (id_ != 0)
        wait(0);
    std::ranges::for_each(streams_, close);
}

void ChildProcess::kill() const {
    ::kill(kind_ == Kind::Detached ? -id_ : id_, SIGKILL);
}

ChildProcess::Ending ChildProcess::wait(int patienceMs) {
    constexpr int kStepMs = 5;
    shutdown(input(), SHUT_WR);
    const auto hasEnded = [this] { // It is not reaped, so its id cannot become another's.
        siginfo_t ending{};
        return waitid(P_PID, id_, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 || ending.si_pid != 0;
    };
    for (; patienceMs > 0 && !hasEnded(); patienceMs -= kStepMs)
        std::this_thread::sleep_for(std::chrono::milliseconds(kStepMs));
    kill();
    int status = 0;
    while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    id_ = 0;
    return WIFSIGNALED(status) ? Ending{.signal = WTERMSIG(status)} : Ending{WEXITSTATUS(status)};
}

bool readSome(int descriptor, std::string& text, std::size_t most) {
    const std::size_t before = text.size();
    text.resize(before + most);
    ssize_t size = 0;
    while ((size = read(descriptor, text.data() + before, most)) < 0 && errno == EINTR) {
    }
    text.resize(before + std::max<ssize_t>(size, 0));
    return size > 0;
}

} // namespace arenascope
