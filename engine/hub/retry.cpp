#include "engine/hub/retry.h"

#include <condition_variable>
#include <mutex>

namespace arenascope::hub {

Status pauseFor(std::chrono::milliseconds time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return stop.stop_requested() ? cancelled() : Status();
}

Status Retries::allowAfter(const Error& error) {
    constexpr int kMostRetries = 3;
    if (error.kind != ErrorKind::System || failures_ == kMostRetries)
        return Failure(error);
    return pauseFor(context_.settings.firstPause * (1 << failures_++), context_.stop);
}

} // namespace arenascope::hub
