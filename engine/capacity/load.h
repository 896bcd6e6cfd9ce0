#pragma once

#include "engine/core/message.h"
#include "engine/core/random.h"

#include <queue>

#include <optional>

namespace arenascope {

inline constexpr double kMostStreams = 100'000;
inline constexpr std::int64_t kUsualMostBatch = 16;
inline constexpr double kHighestRate = 1'000'000;

/// Frames that keep arriving: from streams, or at random.
struct Load {
    double amount = 0;                     ///< Streams, or else arrivals a second.
    std::optional<double> framesPerSecond; ///< Of each stream.

    bool operator==(const Load&) const = default;
    bool isStreams() const { return framesPerSecond.has_value(); }
    /// All arrivals in a second.
    double rate() const { return amount * framesPerSecond.value_or(1); }
    Load withAmount(double other) const { return {other, framesPerSecond}; }
    Load faster(double times) const;
    /// Down to whole streams, or to three digits of a rate.
    double roundedDown(double other) const;
    /// "8 streams", or "120 arrivals a second".
    Message described() const;
};

/// That percentile of the frames must have their results within the budget.
struct LatencyGoal {
    double budgetMs = 0;
    double percentile = 99;

    bool operator==(const LatencyGoal&) const = default;
    double fraction() const { return percentile / 100; }
};

/// When a load's frames are due, in milliseconds from the start. It is the same in every run.
class Arrivals {
public:
    explicit Arrivals(const Load& load);

    double next() const { return due_.top().first; }
    void pop();

private:
    using Due = std::pair<double, double>; ///< A source's next frame, and its mean gap.

    double uniform();

    bool isRandom_;
    Random random_{1};
    std::priority_queue<Due, std::vector<Due>, std::greater<>> due_;
};

} // namespace arenascope
