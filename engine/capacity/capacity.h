#pragma once

#include "engine/capacity/load_generator.h"
#include "engine/core/work_meter.h"
#include "engine/measure/point.h"

namespace arenascope {

/// A load fits only if one this many times as fast would too. A short run cannot show a queue that
/// grows slowly, or the machine's slower minutes.
inline constexpr double kHeadroom = 1.1;

/// From the best to the worst.
enum class LoadVerdict {
    Fits,
    TooClose, ///< It kept the budget while it was played, but without proof or without headroom.
    Misses,
};

struct JudgedRun {
    LoadRun run;
    LoadVerdict verdict = LoadVerdict::Misses;
    bool grows = false; ///< Frames came faster than the workers can ever take them.
};

/// One way to deploy a model, and what is known of it.
struct ServingOption {
    Setting setting; ///< Its threads are each worker's, and its batch is the largest.
    int workers = 1;
    std::optional<std::uint64_t> memoryBytes;
    double frameMs = 0; ///< For one frame, with no waiting.

    // From the queueing model.
    std::optional<double> estimatedMs; ///< At the asked load; null if the queue grows.
    double estimatedMost = 0;
    double slowerFramesPerSecond = 0;             ///< At which the asked streams would fit, or 0.
    std::vector<std::pair<double, double>> curve; ///< Amounts, and their latencies.

    /// None if the model ruled it out. The first judges the asked load, though it may have been a
    /// heavier one, and the others look for the most.
    std::vector<JudgedRun> runs;

    bool fits() const { return !runs.empty() && runs.front().verdict == LoadVerdict::Fits; }
    /// The largest amount that was played and fits, or 0.
    double most() const;
};

struct CapacityResult {
    std::vector<ServingOption> options;
    std::vector<Message> warnings;
    bool cancelled = false;

    /// Of each model and back end that was played, the best first.
    std::vector<const ServingOption*> leaders() const;
};

/// A model on a back end.
struct Deployment {
    Setting setting;
    /// For a batch of 1 it may give the model's own. It fails if batches would gain nothing.
    std::function<Result<Crew>(int workers, int threads, Index largestBatch)> load;
};

struct CapacityOptions {
    Load load;
    LatencyGoal goal;
    int cores = 1; ///< Shared out among the workers.
    Index mostBatch = kUsualMostBatch;
    double holdSeconds = 0; ///< The least time that the asked load is played for.
};

struct CapacityControl {
    std::stop_token stop;
    std::function<void(const WorkProgress&)> onProgress;
    std::function<void(const CapacityResult&)> onUpdate; ///< Between runs.
};

/// Times each way to share the cores, with and without batching, lets a queueing model pick the
/// best, and plays those. It fails only if no deployment can be measured. Cancelling is no error.
Result<CapacityResult> findCapacity(std::span<const Deployment> deployments,
                                    const CapacityOptions& options, const CapacityControl& control);

/// "2 workers of 1 thread, batches of up to 4".
Message crewName(const ServingOption& option);

} // namespace arenascope
