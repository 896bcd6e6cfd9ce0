#include "engine/measure/statistics.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace arenascope {

double quantile(std::span<const double> sorted, double fraction) {
    const double rank = fraction * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(rank);
    const std::size_t above = std::min(below + 1, sorted.size() - 1);
    return std::lerp(sorted[below], sorted[above], rank - static_cast<double>(below));
}

Latency summarizeLatency(std::span<const double> samplesMs) {
    std::vector<double> sorted(samplesMs.begin(), samplesMs.end());
    std::ranges::sort(sorted);
    Latency latency{
        .minMs = sorted.front(), .medianMs = quantile(sorted, 0.5), .maxMs = sorted.back()};
    if (sorted.size() >= kSamplesForP90)
        latency.p90Ms = quantile(sorted, 0.9);
    if (sorted.size() >= kSamplesForP99)
        latency.p99Ms = quantile(sorted, 0.99);
    return latency;
}

} // namespace arenascope
