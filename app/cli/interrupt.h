#pragma once

#include <stop_token>
#include <thread>

namespace arenascope::cli {

/// While this lives, Ctrl-C and SIGTERM request a stop, so that a command can report what it has
/// finished. Another one, a second or more later, ends the program at once.
class InterruptWatch {
public:
    explicit InterruptWatch(std::stop_source stop = {});
    InterruptWatch(const InterruptWatch&) = delete;
    InterruptWatch& operator=(const InterruptWatch&) = delete;
    ~InterruptWatch();

    std::stop_token token() const { return stop_.get_token(); }

private:
    std::stop_source stop_;
    std::jthread watcher_;
};

/// If a signal was caught, dies of it: only that tells a shell to leave its loop or script too.
void passOnInterrupt();

} // namespace arenascope::cli
