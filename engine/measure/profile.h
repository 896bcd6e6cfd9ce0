#pragma once

#include "engine/compile/compile.h"
#include "engine/execute/program_facts.h"
#include "engine/measure/control.h"
#include "engine/measure/point.h"

namespace arenascope {

struct ProfileOptions {
    CompileOptions compile;
    std::optional<Index> batch; ///< The default is the model's.
    NamedTensors inputs;        ///< As `Workload::load` takes them.
    double minSeconds = 0.5;
};

/// A step's share of one run.
struct StepProfile {
    std::string name;
    std::string op;
    std::string backend;
    std::string kernel;
    std::optional<Precision> precision;
    std::vector<std::string> sourceNodes;
    double ms = 0;    ///< The median over the runs.
    double lowMs = 0; ///< Half of the runs lie between these.
    double highMs = 0;
    std::optional<double> heapCalls;
    double flops = 0;              ///< Twice the MACs, as the operators define them.
    double bytes = 0;              ///< Its inputs, outputs and weights, each moved once.
    std::optional<SourceId> owner; ///< As `ownersOfSteps` gives it.

    double gflops() const { return ms > 0 ? flops / ms / 1e6 : 0; }
};

struct Profile {
    std::string title;                   ///< Of the back end, or of the OwnProfiler.
    std::optional<ProgramFacts> program; ///< Whose steps they are; null for an OwnProfiler's.
    int threads = 0;
    Index batch = 0;
    double runMs = 0;         ///< The median with the profiler off.
    double profiledRunMs = 0; ///< And with it on.
    Index passes = 1;         ///< How often a looped model goes through its steps in a run.
    std::vector<StepProfile> steps;
    std::optional<CardTimes> cardTimes; ///< With the profiler off.
    std::size_t runs = 0;               ///< With it on.
    std::vector<Message> warnings;      ///< Reasons to doubt the figures.

    double stepsMs() const;
    double overhead() const { return profiledRunMs / runMs - 1; }
    /// One entry for each operator, named for it; the slowest first.
    std::vector<StepProfile> byOperator() const;
};

/// Alternates runs with and without the profiler.
Result<Profile> profile(const std::shared_ptr<const Model>& model, const ProfileOptions& options,
                        const MeasureControl& control = {});

struct ProfiledModel {
    std::shared_ptr<const Model> model;
    ProfileOptions options;
};
/// Their runs take turns, so that a drift in the machine's speed falls on all alike. The first's
/// batch and time hold for all.
Result<std::vector<Profile>> profileInTurns(std::span<const ProfiledModel> models,
                                            const MeasureControl& control = {});

/// The back ends that have an OwnProfiler.
std::vector<std::shared_ptr<const BackendDescriptor>> backendsWithOwnProfiler();

/// The nodes of such a back end's optimised graph, whichever one `options` name. They have only
/// names, operators and times, which are scaled to add up to `runMs`.
Result<Profile> ownProfile(const BackendDescriptor& backend,
                           const std::shared_ptr<const Model>& model, const ProfileOptions& options,
                           const MeasureControl& control = {});

/// The steps of the last `profile.runs`, as shares of `profile.runMs`. Empty for a session with
/// fewer runs, which only served to find shapes.
std::vector<StepProfile> stepsOfRuns(std::span<const ProfiledRun> runs, const Profile& profile);

/// Those of all `profiles`, each kind once.
std::vector<Message> warningsOf(std::span<const Profile> profiles);

/// In the trace event format, which Perfetto opens: a track for each profile.
std::string traceOf(std::span<const Profile> profiles);

} // namespace arenascope
