#include "app/gui/live/pacer.h"

#include <cmath>

namespace arenascope {

Pacer::Pacer(ComputeGate& gate, PredictionMailbox& mailbox, double framesPerSecond,
             std::function<void()> onIdle)
    : gate_(gate), mailbox_(mailbox),
      period_(framesPerSecond > 0 ? std::llround(1e6 / framesPerSecond) : 0),
      onIdle_(std::move(onIdle)) {}

void Pacer::idle() {
    wasIdle_ = true;
    onIdle_();
}

ComputeGate::Turn Pacer::awaitTurn(const std::stop_token& stop) {
    if (mailbox_.held()) {
        idle();
        mailbox_.waitWhileHeld(stop);
    } else {
        mailbox_.waitUntil(due_, stop);
    }
    if (stop.stop_requested())
        return nullptr;
    if (ComputeGate::Turn turn = gate_.enterIfFree())
        return turn;
    idle();
    return gate_.enter(ComputeGate::User::Live, stop);
}

bool Pacer::advance() {
    if (Clock::now() < due_ || !mailbox_.mayAdvance())
        return false;
    // After a delay the pace starts afresh, so that the video does not rush to catch up.
    due_ = wasIdle_ ? Clock::now() + period_ : std::max(due_ + period_, Clock::now());
    return true;
}

} // namespace arenascope
