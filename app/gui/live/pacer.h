#pragma once

#include "app/gui/live/prediction_mailbox.h"
#include "app/gui/session/compute_gate.h"

namespace arenascope {

/// Says when a source's next batch may go: at a video's rate, and not during a pause or a
/// measurement.
class Pacer {
public:
    /// A rate of 0 is as fast as it can. `onIdle` is called before each wait of unknown length.
    Pacer(ComputeGate& gate, PredictionMailbox& mailbox, double framesPerSecond,
          std::function<void()> onIdle);

    /// Null if it was stopped. A request from the window ends the wait early.
    ComputeGate::Turn awaitTurn(const std::stop_token& stop);
    /// Whether a batch is due in this turn, and if so counts it as gone.
    bool advance();
    /// Whether it has been idle since the last call.
    bool takeWasIdle() { return std::exchange(wasIdle_, false); }

private:
    using Clock = std::chrono::steady_clock;

    void idle();

    ComputeGate& gate_;
    PredictionMailbox& mailbox_;
    const std::chrono::microseconds period_;
    const std::function<void()> onIdle_;
    Clock::time_point due_ = Clock::now();
    bool wasIdle_ = false;
};

} // namespace arenascope
