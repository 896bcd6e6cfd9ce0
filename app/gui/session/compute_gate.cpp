#include "app/gui/session/compute_gate.h"

namespace arenascope {

ComputeGate::Turn ComputeGate::enter(User user, const std::stop_token& stop) {
    const bool measuring = user == User::Measurement;
    std::unique_lock lock(mutex_);
    waitingMeasurements_ += measuring;
    changed_.wait(lock, stop, [&] { return !taken_ && (measuring || waitingMeasurements_ == 0); });
    waitingMeasurements_ -= measuring;
    if (stop.stop_requested()) {
        changed_.notify_all();
        return nullptr;
    }
    taken_ = true;
    return Turn(this);
}

ComputeGate::Turn ComputeGate::enterIfFree() {
    const std::scoped_lock lock(mutex_);
    if (taken_ || waitingMeasurements_ > 0)
        return nullptr;
    taken_ = true;
    return Turn(this);
}

void ComputeGate::Release::operator()(ComputeGate* gate) const {
    const std::scoped_lock lock(gate->mutex_);
    gate->taken_ = false;
    gate->changed_.notify_all();
}

} // namespace arenascope
