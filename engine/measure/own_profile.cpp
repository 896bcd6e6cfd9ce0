#include "engine/compile/backend_list.h"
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
/// A profiler keeps every event in memory, and may drop the later ones.
constexpr std::size_t kMostTimedRuns = 200;

struct ScratchFolder {
    std::filesystem::path path;

    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }
};

/// The profiles are written as the Programs end, on return.
Result<Profile> runBoth(const BackendDescriptor& backend, const std::shared_ptr<const Model>& model,
                        const ProfileOptions& options, const MeasureControl& control,
                        const std::filesystem::path& folder) {
    CompileOptions compile = options.compile;
    compile.backend = backend.name;
    Workload plain = TRY(Workload::loadAt(model, compile, options.batch, control, options.inputs));
    for (const auto& [key, value] : backend.profiler->optionsFor(folder))
        compile.backendOptions[key] = value;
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
    return Profile{.title = backend.profiler->title,
                   .threads = plain.program()->threads,
                   .batch = plain.batch(),
                   .runMs = median(plainMs),
                   .profiledRunMs = median(profiledMs),
                   .passes = plain.passes(),
                   .runs = plainMs.size(),
                   .warnings = conditions.warnings()};
}

} // namespace

std::vector<std::shared_ptr<const BackendDescriptor>> backendsWithOwnProfiler() {
    auto backends = backendRegistry().all();
    std::erase_if(backends, [](const auto& backend) { return !backend->profiler; });
    return backends;
}

std::vector<StepProfile> stepsOfRuns(std::span<const ProfiledRun> runs, const Profile& profile) {
    const std::size_t timed = profile.runs * profile.passes;
    if (runs.size() < timed)
        return {};
    std::vector<StepProfile> steps;
    std::map<std::string, std::size_t> places;
    std::vector<std::vector<double>> durations;
    for (const ProfiledRun& nodes : runs.last(timed)) {
        std::vector<double>& run = durations.emplace_back();
        for (const ProfiledNode& node : nodes) {
            const auto [place, isNew] = places.emplace(node.name, steps.size());
            if (isNew)
                steps.push_back({node.name, node.op});
            run.resize(steps.size());
            run[place->second] += node.duration;
        }
    }
    for (std::vector<double>& run : durations)
        run.resize(steps.size());

    // A profiler slows each node, and sees nothing between them, so only the shares are kept.
    const StepTimes times = StepTimes::of(durations);
    const double scale = times.totalMs() > 0 ? profile.runMs / times.totalMs() : 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        steps[i].ms = scale * times.medianMs[i];
        steps[i].lowMs = scale * times.lowMs[i];
        steps[i].highMs = scale * times.highMs[i];
    }
    return steps;
}

Result<Profile> ownProfile(const BackendDescriptor& backend,
                           const std::shared_ptr<const Model>& model, const ProfileOptions& options,
                           const MeasureControl& control) {
    std::error_code ignored;
    std::string name = std::filesystem::temp_directory_path(ignored) / "arenascope-XXXXXX";
    if (mkdtemp(name.data()) == nullptr)
        return systemFailure("cannot make the temporary folder {}", name);
    const ScratchFolder folder{name};
    Profile result = TRY(runBoth(backend, model, options, control, folder.path));
    for (const auto& entry : std::filesystem::directory_iterator(folder.path, ignored)) {
        const std::string text = TRY(TRY(SourceFile::open(entry.path()))->head(SIZE_MAX));
        std::ranges::move(stepsOfRuns(TRY(backend.profiler->read(text)), result),
                          std::back_inserter(result.steps));
    }
    if (result.steps.empty())
        return systemFailure("{} wrote no profile", result.title);
    for (StepProfile& step : result.steps)
        step.backend = backend.name;
    return result;
}

} // namespace arenascope
