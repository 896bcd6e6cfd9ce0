#include "engine/core/work_meter.h"

#include "engine/core/stop_scope.h"

namespace arenascope {

void WorkMeter::begin(Message stage) {
    stage_ = std::move(stage);
    tell();
}

Status WorkMeter::advance(double amount) {
    done_ += amount;
    if (std::chrono::steady_clock::now() - told_ > std::chrono::milliseconds(250))
        tell();
    return StopScope::stopRequested() ? cancelled() : Status();
}

void WorkMeter::tell() {
    constexpr double kLeastShareToGoBy = 0.03;
    told_ = std::chrono::steady_clock::now();
    WorkProgress progress{stage_, expected_ > 0 ? std::min(done_ / expected_, 1.0) : 0};
    if (progress.share >= kLeastShareToGoBy)
        progress.secondsLeft =
            std::chrono::duration<double>(told_ - started_).count() * (1 / progress.share - 1);
    if (listener_)
        listener_(progress);
}

} // namespace arenascope
