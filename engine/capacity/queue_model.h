#pragma once

#include "engine/capacity/load_generator.h"

namespace arenascope {

/// Foretells a setting's latency over a long time, by simulating the load on measured times.
class QueueModel {
public:
    /// `timesMs` has samples for batch 1, and for any larger ones up to `largestBatch`.
    QueueModel(int workers, Index largestBatch,
               const std::map<Index, std::vector<double>>& timesMs);

    /// The same, but as fast and as uneven as the workers were in these batches.
    QueueModel after(std::span<const ServedBatch> batches) const;

    /// The rate at which the queue starts to grow without end.
    double saturation() const;
    /// Null where it does.
    std::optional<double> latencyMs(const Load& load, double percentile) const;
    /// Whether it would meet the goal even with frames that came `margin` times as fast.
    bool carries(const Load& load, const LatencyGoal& goal, double margin) const;
    /// The largest amount of that kind of load that it `carries`, or 0.
    double mostCarried(const Load& like, const LatencyGoal& goal, double margin) const;
    /// For streams, the same of their frame rate.
    double mostFramesPerSecond(const Load& load, const LatencyGoal& goal, double margin) const;

private:
    double usualMs(Index frames) const;

    int workers_;
    Index largestBatch_;
    std::map<Index, double> medianMs_;
    std::vector<double> factors_; ///< How many times its usual time each sample took.
};

} // namespace arenascope
