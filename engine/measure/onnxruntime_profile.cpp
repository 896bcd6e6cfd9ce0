#include "engine/core/json_nesting.h"
#include "engine/core/source_file.h"
#include "engine/measure/json_text.h"
#include "engine/measure/profile.h"
#include "engine/measure/statistics.h"
#include "engine/measure/workload.h"

#include <cstdlib>

namespace arenascope {
namespace {

/// Its profiler keeps every event in memory, so the runs are few. The first ones warm it up.
constexpr std::size_t kUntimedRuns = 3;
constexpr std::size_t kTimedRuns = 12;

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
    std::vector<double> plainMs;
    std::vector<double> profiledMs;
    for (std::size_t run = 0; run < kUntimedRuns + kTimedRuns; ++run) {
        plainMs.push_back(TRY(plain.timeRun()));
        profiledMs.push_back(TRY(watched.timeRun()));
    }
    return Profile{.batch = plain.batch(),
                   .runMs = median(std::span(plainMs).last(kTimedRuns)),
                   .profiledRunMs = median(std::span(profiledMs).last(kTimedRuns)),
                   .passes = plain.passes()};
}

/// Empty for a session that only served to find the outputs' shapes.
std::vector<StepProfile> stepsIn(const Json& events, std::size_t passes) {
    constexpr std::string_view kSuffix = "_kernel_time";
    std::vector<StepProfile> steps;
    std::map<std::string, std::size_t> places;
    std::vector<std::vector<double>> runs(1);
    for (const Json& event : events) {
        std::string name = event.value("name", "");
        if (name == "model_run") // It follows the events of its nodes.
            runs.emplace_back();
        if (!name.ends_with(kSuffix))
            continue;
        name.resize(name.size() - kSuffix.size());
        const auto [place, isNew] = places.emplace(name, steps.size());
        if (isNew)
            steps.push_back({name, event.value("/args/op_name"_json_pointer, ""), "onnxruntime"});
        runs.back().resize(steps.size());
        runs.back()[place->second] += event.value("dur", 0.0) / 1000;
    }
    runs.pop_back();
    if (runs.size() < kTimedRuns * passes)
        return {};
    runs.erase(runs.begin(), runs.end() - static_cast<std::ptrdiff_t>(kTimedRuns * passes));
    for (std::vector<double>& run : runs)
        run.resize(steps.size());
    for (std::size_t i = 0; const double ms : typicalRun(std::move(runs)))
        steps[i++].ms = ms * static_cast<double>(passes);
    return steps;
}

} // namespace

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
            std::ranges::move(stepsIn(events, result.passes), std::back_inserter(result.steps));
    }
    if (result.steps.empty())
        return systemFailure("ONNX Runtime wrote no profile");
    return result;
}

} // namespace arenascope
