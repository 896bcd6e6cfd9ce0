#include "engine/remote/caller.h"

#include "engine/core/child_process.h"
#include "engine/core/draft_file.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <condition_variable>

namespace arenascope::remote {
namespace {

bool hasInputWithin(int ms) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, ms) > 0;
}

} // namespace

Caller::Caller() : output_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)) {
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // A login script may have left a line unfinished.
    write('\n' + toText(kGreeting) + ownVersion() + '\n');
    heart_ = std::jthread([this](const std::stop_token& done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        while (!std::condition_variable_any().wait_for(lock, done,
                                                       std::chrono::milliseconds(kHeartbeatMs),
                                                       [&] { return done.stop_requested(); }))
            write("\n");
    });
}

Caller::~Caller() {
    heart_ = {};
    close(output_);
}

Status Caller::awaitInput() {
    if (!hasInputWithin(kLongestSilenceMs) || !readSome(STDIN_FILENO, input_))
        return systemFailure("the request ended early");
    return {};
}

Result<std::vector<std::string>> Caller::takeArguments() {
    std::size_t end = 0;
    for (std::size_t searched = 0; (end = input_.find('\n', searched)) == std::string::npos;) {
        if (searched = input_.size(); searched > kLongestLine)
            return damaged(Message("a line is over {}", bytesToText(kLongestLine)));
        TRY(awaitInput());
    }
    Order order;
    TRY(readLine(std::string_view(input_).substr(0, end), [&](const Json& json) {
        order = fromWire<Order>(json);
        return Status();
    }));
    input_.erase(0, end + 1);
    if (order.files.empty()) {
        send(Event::Wanted, Json::array());
        return order.arguments;
    }

    folder_ = TRY(JobFolder::create(order.files));
    send(Event::Wanted, toWire(folder_->missing()));
    for (const std::size_t place : folder_->missing())
        TRY(folder_->receive(order.files[place], [this](std::uint64_t most) -> Result<std::string> {
            if (input_.empty())
                TRY(awaitInput());
            std::string piece = input_.substr(0, most);
            input_.erase(0, piece.size());
            return piece;
        }));
    std::filesystem::current_path(folder_->path());
    return order.arguments;
}

std::stop_token Caller::watch() {
    watcher_ = std::jthread([this](const std::stop_token& done) {
        constexpr int kStepMs = 200;
        constexpr int kGraceMs = 10'000;
        for (int silentMs = 0; silentMs < kLongestSilenceMs && !done.stop_requested();) {
            std::string heartbeats;
            if (!hasInputWithin(kStepMs))
                silentMs += kStepMs;
            else
                silentMs = readSome(STDIN_FILENO, heartbeats) ? 0 : kLongestSilenceMs;
        }
        gone_.request_stop();
        for (int waitedMs = 0; !done.stop_requested(); waitedMs += kStepMs) {
            if (waitedMs >= kGraceMs)
                _exit(1);
            std::this_thread::sleep_for(std::chrono::milliseconds(kStepMs));
        }
    });
    return gone_.get_token();
}

void Caller::finish(Event event, const Json& value) {
    folder_.reset();
    send(event, value);
}

void Caller::send(Event event, const Json& value) const {
    write(jsonText(Json::array({toWire(event), value}), -1));
}

void Caller::write(std::string_view line) const {
    const std::lock_guard lock(writing_);
    std::ignore = writeAll(output_, line); // If that fails the caller has gone, which is watched.
}

} // namespace arenascope::remote
