#pragma once

#include "engine/measure/budget.h"
#include "engine/measure/control.h"
#include "engine/measure/machine.h"

namespace arenascope {

/// Samples for about `seconds` in a new process.
using TrialRunner = std::function<Result<Trial>(const CompileOptions& options, Index batch,
                                                double seconds, const std::stop_token& stop)>;

inline constexpr std::size_t kMostSweptModels = 64;

/// A model, with what is its own of a sweep's options.
struct SweptModel {
    std::shared_ptr<const Model> model;
    NamedTensors inputs;
    TrialRunner runTrial;
};

struct SweepOptions {
    /// Without a `maxBatch`, the plan is for the largest of `batches`.
    CompileOptions compile;
    std::vector<std::string> backends; ///< Empty stands for `compile.backend`.
    std::vector<int> threads;          ///< Empty stands for `compile.threads`.
    std::vector<Index> batches;
    DimLists dims;       ///< Every combination of these is compiled and measured.
    NamedTensors inputs; ///< As `Workload::load` takes them.
    /// Each point samples for this long, and for at most three times it once it has 5 samples.
    double minSeconds = 0.5;
    bool verify = true; ///< Compare each point's outputs with the plain path's before timing it.
    int trials = 0;     ///< For each point, spread over the rounds.
    TrialRunner runTrial;
    /// A point takes more trials, up to this many, while they are too noisy to be compared.
    int mostTrials = 0;
    Budget budget;                  ///< A point samples on while it is undecided.
    std::vector<SweptModel> others; ///< Their points take turns with the first model's.
};

struct ModelIdentity {
    std::string model;
    std::optional<std::string> sha256;        ///< Of its file.
    std::optional<std::string> weightsSha256; ///< Of `Model::weightFiles`.
    bool untrained = false;
};

struct SweepResult : ModelIdentity {
    std::vector<ModelIdentity> others;
    std::string host; ///< Empty if it ran where it was asked for.
    std::string date; ///< When it began, in UTC.
    Machine machine;
    std::vector<Message> warnings;  ///< Reasons to doubt the figures.
    std::vector<SweepPoint> points; ///< By model, dimensions, back end, threads and batch.
    bool cancelled = false;         ///< `points` then holds those that had a turn.
    bool threadsByDefault = false;  ///< No thread count was asked for.
    /// What was asked for, as `argumentsOf` saves it. The window adds one sweep to another.
    std::vector<std::vector<std::string>> requests;

    /// Gives each point's setting its `modelName`.
    void nameModels();
};

struct SweepProgress {
    std::size_t point = 0; ///< Its place in the result.
    std::size_t points = 0;
    int round = 0; ///< From 1.
    double fraction = 0;
    double mostSecondsLeft = 0;
};

using PointListener = std::function<void(const SweepPoint&, const SweepProgress&)>;
/// Gets all but the points, before the first of them.
using BeginListener = std::function<void(const SweepResult&)>;

/// Times the settings in rounds, so that drift hits all alike, and hands a point to `onPoint` after
/// each of its turns. A point that fails, or whose batch does not fit, is marked and the sweep goes
/// on; the sweep itself fails only if no back end can load any model. Cancelling is no error.
Result<SweepResult> sweep(const std::shared_ptr<const Model>& model, const SweepOptions& options,
                          const PointListener& onPoint = {}, const MeasureControl& control = {},
                          const BeginListener& onBegin = {});

} // namespace arenascope
