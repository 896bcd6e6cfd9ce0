#pragma once

#include "engine/core/error.h"

#include <chrono>
#include <functional>
#include <optional>

namespace arenascope {

struct WorkProgress {
    Message stage;
    double share = 0; ///< From 0 to 1. It falls if more work turns up.
    std::optional<double> secondsLeft;
};

/// Counts a long job's work, in any one unit, and tells a listener a few times a second.
class WorkMeter {
public:
    explicit WorkMeter(std::function<void(const WorkProgress&)> listener = {})
        : listener_(std::move(listener)) {}

    /// More work, or with a negative amount less.
    void expect(double amount) { expected_ += amount; }
    void begin(Message stage);
    /// Fails once the current StopScope has been stopped.
    Status advance(double amount);

private:
    void tell();

    std::function<void(const WorkProgress&)> listener_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point told_;
    Message stage_;
    double expected_ = 0;
    double done_ = 0;
};

} // namespace arenascope
