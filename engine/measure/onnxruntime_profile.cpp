#include "engine/core/json_nesting.h"
#include "engine/core/source_file.h"
#include "engine/measure/conditions.h"
#include "engine/measure/profile.h"
#include "engine/measure/statistics.h"
#include "engine/measure/step_times.h"
#include "engine/measure/workload.h"

#include <cstdlib>

namespace arenascope {
namespace {

constexpr std::size_t kWarmingRuns = 3;
/// Its profiler keeps every event in memory, and drops those after the millionth.
constexpr std::size_t kMostTimedRuns = 200;

struct ScratchFolder {
    std::filesystem::path path;

    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }
};

/// Its sessions write their profiles as they end, on return.
Result<Profile> runBoth(const std::shared_ptr<const Model>& model, const ProfileOptions& options,
                        const MeasureControl& control, const std::filesystem::path& folder) {
    CompileOptions compile = options.compile;
    compile.backend = "onnxruntime";
    Workload plain = TRY(Workload::loadAt(model, compile, options.batch, control, options.inputs));
    compile.backendOptions["profile_prefix"] = folder / "profile";
    Workload watched =
        TRY(Workload::loadAt(model, compile, options.batch, control, options.inputs));
    const ConditionWatch conditions;
    for (std::size_t run = 0; run < kWarmingRuns; ++run) {
        TRY(plain.timeRun());
        TRY(watched.timeRun());
    }
    std::vector<double> plainMs;
    std::vector<double> profiledMs;
    for (double spentMs = 0; plainMs.size() < kMostTimedRuns &&
                             wantsAnotherRun(plainMs.size(), spentMs, options.minSeconds * 1000);) {
        plainMs.push_back(TRY(plain.timeRun()));
        spentMs += profiledMs.emplace_back(TRY(watched.timeRun()));
    }
    return Profile{.batch = plain.batch(),
                   .runMs = median(plainMs),
                   .profiledRunMs = median(profiledMs),
                   .passes = plain.passes(),
                   .runs = plainMs.size(),
                   .warnings = conditions.warnings()};
}

constexpr std::string_view kNodeSuffix = "_kernel_time";

/// The events of each run's nodes. Those in the body of an If or a Loop are left out, since its own
/// time includes them.
std::vector<std::vector<const Json*>> outermostNodesOfRuns(const Json& events) {
    std::vector<std::vector<const Json*>> runs(1);
    for (const Json& event : events) { // In the order of their ends.
        const std::string name = event.value("name", "");
        if (name == "model_run")
            runs.emplace_back();
        if (!name.ends_with(kNodeSuffix))
            continue;
        std::vector<const Json*>& nodes = runs.back();
        while (!nodes.empty() && nodes.back()->value("ts", 0.0) > event.value("ts", 0.0))
            nodes.pop_back();
        nodes.push_back(&event);
    }
    runs.pop_back();
    return runs;
}

} // namespace

std::vector<StepProfile> onnxRuntimeSteps(const Json& events, const Profile& profile) {
    const auto runs = outermostNodesOfRuns(events);
    const std::size_t timed = profile.runs * profile.passes;
    if (runs.size() < timed)
        return {};
    std::vector<StepProfile> steps;
    std::map<std::string, std::size_t> places;
    std::vector<std::vector<double>> durations;
    for (const std::vector<const Json*>& nodes : std::span(runs).last(timed)) {
        std::vector<double>& run = durations.emplace_back();
        for (const Json* event : nodes) {
            std::string name = event->value("name", "");
            name.resize(name.size() - kNodeSuffix.size());
            const auto [place, isNew] = places.emplace(name, steps.size());
            if (isNew)
                steps.push_back(
                    {name, event->value("/args/op_name"_json_pointer, ""), "onnxruntime"});
            run.resize(steps.size());
            run[place->second] += event->value("dur", 0.0);
        }
    }
    for (std::vector<double>& run : durations)
        run.resize(steps.size());

    // Its profiler slows each node, and sees nothing between them, so only the shares are kept.
    const StepTimes times = StepTimes::of(durations);
    const double scale = times.totalMs() > 0 ? profile.runMs / times.totalMs() : 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        steps[i].ms = scale * times.medianMs[i];
        steps[i].lowMs = scale * times.lowMs[i];
        steps[i].highMs = scale * times.highMs[i];
    }
    return steps;
}

Result<Profile> profileOnnxRuntime(const std::shared_ptr<const Model>& model,
                                   const ProfileOptions& options, const MeasureControl& control) {
    std::error_code ignored;
    std::string name = std::filesystem::temp_directory_path(ignored) / "arenascope-XXXXXX";
    if (mkdtemp(name.data()) == nullptr)
        return systemFailure("cannot make the temporary folder {}", name);
    const ScratchFolder folder{name};
    Profile result = TRY(runBoth(model, options, control, folder.path));
    for (const auto& entry : std::filesystem::directory_iterator(folder.path, ignored)) {
        const std::string text = TRY(TRY(SourceFile::open(entry.path()))->head(SIZE_MAX));
        TRY(checkJsonNesting(text));
        if (const Json events = Json::parse(text, nullptr, false); events.is_array())
            std::ranges::move(onnxRuntimeSteps(events, result), std::back_inserter(result.steps));
    }
    if (result.steps.empty())
        return systemFailure("ONNX Runtime wrote no profile");
    return result;
}

} // namespace arenascope
