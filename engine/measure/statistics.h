#pragma once

#include <cstddef>
#include <optional>
#include <span>

namespace arenascope {

/// MLPerf's rule for stopping early: the fewest samples that show, with 99% confidence, that a
/// percentile is within a limit which `late` of them passed. It keeps one late sample in hand, so
/// p90 takes 64 and p99 takes 662.
std::size_t samplesToProve(double fraction, std::size_t late = 1);
/// The other way round.
std::size_t mostLateAmong(std::size_t samples, double fraction);

inline constexpr std::size_t kSamplesForP90 = 64;

/// Each is null with too few samples.
struct Percentile {
    std::optional<double> ms;
    std::optional<double> lowMs;  ///< The true one is at least this, with 99% confidence.
    std::optional<double> highMs; ///< And at most this: MLPerf's early-stopping estimate.
};

struct Latency {
    double minMs = 0;
    double medianMs = 0;
    double maxMs = 0;
    Percentile p90;
    Percentile p99;
};

/// A confidence interval.
struct Confidence {
    double low = 0;
    double high = 0;
};

/// Of independent values that are about normal.
struct Mean {
    double value = 0;
    double variance = 0; ///< Of the mean itself. Infinite for a single value.
    double freedom = 0;

    static Mean of(std::span<const double> values);
    /// With Welch's degrees of freedom.
    Mean minus(const Mean& other) const;
    /// Student's, at 95%.
    Confidence interval() const;
};

/// A value, and a condition that was measured with it and may explain some of it.
struct Observation {
    double value = 0;
    double condition = 0;
};

/// How far the second group's mean is above the first's at equal conditions, by an analysis of
/// covariance. Where the conditions never vary, it is the plain difference.
Mean adjustedDifference(std::span<const Observation> first, std::span<const Observation> second);

/// Interpolates between ranks, as NumPy does. `sorted` must not be empty.
double quantile(std::span<const double> sorted, double fraction);

template <class T>
std::span<T> middleHalf(std::span<T> sorted) {
    return sorted.subspan(sorted.size() / 4, sorted.size() - sorted.size() / 4 * 2);
}

/// `values` may be in any order, and must not be empty.
double median(std::span<const double> values);

/// A 95% interval. Runs that follow each other are alike, which makes the textbook interval from
/// ranks too narrow, so it is widened to what the medians of the rounds give.
Confidence medianInterval(std::span<const double> samples, std::span<const std::size_t> roundSizes);

/// `samplesMs` may be in any order, and must not be empty.
Latency summarizeLatency(std::span<const double> samplesMs);

} // namespace arenascope
