#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>

namespace arenascope {

/// Gives the processor to one user at a time, so that Live cannot disturb what is being timed.
class ComputeGate {
    struct Release {
        void operator()(ComputeGate* gate) const;
    };

public:
    enum class User { Measurement, Live };
    using Turn = std::unique_ptr<ComputeGate, Release>;

    /// Waits for a turn, which a measurement gets before Live does. Null if it was stopped.
    Turn enter(User user, const std::stop_token& stop);
    /// A turn for Live, or null if it would have to wait.
    Turn enterIfFree();

private:
    std::mutex mutex_;
    std::condition_variable_any changed_;
    bool taken_ = false;
    int waitingMeasurements_ = 0;
};

} // namespace arenascope
