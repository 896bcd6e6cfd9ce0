#pragma once

#include "engine/measure/control.h"
#include "engine/measure/machine.h"
#include "engine/measure/statistics.h"
#include "engine/runtime/compile.h"

namespace arenascope {

struct SweepOptions {
    /// Without a `maxBatch`, the plan is for the largest of `batches`.
    CompileOptions compile;
    std::vector<std::string> backends; ///< Empty stands for `compile.backend`.
    std::vector<Index> batches;
    DimLists dims; ///< Every combination of these is compiled and measured.
    /// Each point samples for this long, and for at most three times it once it has 5 samples.
    double minSeconds = 0.5;
    bool verify = true; ///< Compare each point's outputs with the plain path's before timing it.
};

/// One back end at one batch size. Times are for one run of the whole batch.
struct SweepPoint {
    std::string backend;
    Index batch = 0;
    std::map<std::string, Index> dims; ///< The sizes that `SweepOptions::dims` has here.
    int threads = 0;
    Batching batching = Batching::None;
    std::vector<std::pair<std::string, Shape>> shapes; ///< The inputs', in the model's order.
    std::vector<Fallback> fallbacks;

    /// Why the point could not be measured. If it is set, the fields below mean nothing.
    std::optional<Error> failure;

    double firstMs = 0;            ///< The first run at this size, which is not among the samples.
    std::vector<double> samplesMs; ///< In the order in which they were taken.
    Latency latency;
    double itemsPerSecond = 0;             ///< At the median.
    std::optional<double> heapCallsPerRun; ///< The first run included; null where not counted.
    std::optional<bool> verified;          ///< Null where the outputs were not checked.
    std::optional<double> relativeError;   ///< Of the worst output, where they were checked.

    bool differs() const { return !verified.value_or(true); }
};

struct SweepResult {
    Machine machine;
    std::vector<SweepPoint> points; ///< By dimensions, then by back end, then by batch.
    bool cancelled = false;         ///< `points` then holds those that were finished.
};

/// Times each back end at each batch on seeded inputs, and hands each point to `onPoint` as soon
/// as it is finished. A point that fails is marked and the sweep goes on; the sweep itself fails
/// only if no back end can load the model. Cancelling is no error.
Result<SweepResult> sweep(const std::shared_ptr<const Model>& model, const SweepOptions& options,
                          const std::function<void(const SweepPoint&)>& onPoint = {},
                          const MeasureControl& control = {});

/// The point with the most items a second, or null. It is never one that failed or that differs
/// from the plain path.
const SweepPoint* highestThroughput(std::span<const SweepPoint> points);

} // namespace arenascope
