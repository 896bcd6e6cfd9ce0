#pragma once

#include <cstddef>
#include <optional>
#include <span>

namespace arenascope {

/// The fewest samples that can bound a percentile with 99% confidence, as in MLPerf's rules.
inline constexpr std::size_t kSamplesForP90 = 64;
inline constexpr std::size_t kSamplesForP99 = 662;

struct Latency {
    double minMs = 0;
    double medianMs = 0;
    double maxMs = 0;
    std::optional<double> p90Ms; ///< Null with too few samples.
    std::optional<double> p99Ms;
};

/// Interpolates between ranks, as NumPy does. `sorted` must not be empty.
double quantile(std::span<const double> sorted, double fraction);

/// `samplesMs` may be in any order, and must not be empty.
Latency summarizeLatency(std::span<const double> samplesMs);

} // namespace arenascope
