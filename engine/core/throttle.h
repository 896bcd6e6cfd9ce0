#pragma once

#include <algorithm>
#include <chrono>

namespace arenascope {

/// For an interim result that grows dearer as a job goes on.
class Throttle {
public:
    /// Calls `action` at most once a second, and for at most a twentieth of the time.
    void nowAndThen(const auto& action) {
        const auto start = Clock::now();
        if (start < next_)
            return;
        action();
        next_ = start + std::max<Clock::duration>(kLeastGap, 20 * (Clock::now() - start));
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::seconds kLeastGap{1};

    Clock::time_point next_ = Clock::now() + kLeastGap;
};

} // namespace arenascope
