#include "engine/measure/profile.h"

#include "engine/compile/backend_list.h"
#include "engine/measure/conditions.h"
#include "engine/measure/sampling.h"
#include "engine/measure/step_times.h"
#include "engine/measure/workload.h"
#include "engine/tables/json_text.h"

#include <cmath>
#include <deque>
#include <numeric>

namespace arenascope {
namespace {

/// A looped model's steps are those of one pass; `passes` of them make a run.
StepProfile costOf(const Program& program, const StepSummary& step, std::span<const Index> sizes,
                   double passes) {
    const auto total = [&](const Dim& count) {
        return count.valid() ? passes * static_cast<double>(count.evaluate(sizes)) : 0;
    };
    StepProfile cost{.name = step.name,
                     .op = step.op,
                     .backend = step.backend,
                     .kernel = step.kernel,
                     .precision = step.precision,
                     .flops = 2 * total(step.macs),
                     .bytes =
                         total(step.operandBytes) + passes * static_cast<double>(step.weightBytes)};
    for (const SourceId source : step.sources)
        cost.sourceNodes.push_back(program.model->graph.nodes[source].name);
    return cost;
}

class StepProfiler {
public:
    explicit StepProfiler(Workload loaded)
        : workload(std::move(loaded)), heap_(workload.program()->steps.size()) {}

    Status warmUp(double leastMs) {
        SweepPoint warmed{.firstMs = TRY(workload.timeRun())};
        return Sampler(leastMs).warmUp([&] { return workload.timeRun(); }, warmed);
    }

    bool wantsMore(double leastMs) const {
        return wantsAnotherRun(runs_.size(), spentMs_, leastMs);
    }

    /// With the profiler off, and then on.
    Status runTwice() {
        plainMs_.push_back(TRY(workload.timeRun()));
        if (const auto seconds = workload.deviceSeconds())
            cardTimes_.add(*seconds);
        profiledMs_.push_back(TRY(workload.timeRun(runs_.emplace_back(heap_.size()), heap_)));
        spentMs_ += profiledMs_.back();
        for (double& time : runs_.back())
            time *= 1000;
        return {};
    }

    Profile finish(std::vector<Message> warnings) const {
        const Program& program = *workload.program();
        const bool inBf16 = program.precision == Precision::BFloat16;
        Profile result{backendText(program.backend, inBf16 ? program.precision : std::nullopt),
                       ProgramFacts::of(program),
                       program.threads,
                       workload.batch(),
                       median(plainMs_),
                       median(profiledMs_),
                       workload.passes()};
        result.cardTimes = cardTimes_.medians();
        result.runs = runs_.size();
        result.warnings = std::move(warnings);
        std::ranges::move(workload.executors().warnings(), std::back_inserter(result.warnings));
        const StepTimes times = StepTimes::of(runs_);
        const std::vector<Index> sizes = workload.sizes();
        const auto passes = static_cast<double>(result.passes);
        const auto owners = ownersOfSteps(program);
        for (std::size_t i = 0; i < program.steps.size(); ++i) {
            StepProfile& step =
                result.steps.emplace_back(costOf(program, program.steps[i], sizes, passes));
            step.owner = owners[i];
            step.ms = times.medianMs[i];
            step.lowMs = times.lowMs[i];
            step.highMs = times.highMs[i];
            if (const std::optional<HeapUse> use = heap_[i].use())
                step.heapCalls =
                    static_cast<double>(use->calls) / static_cast<double>(plainMs_.size());
        }
        return result;
    }

    Workload workload;

private:
    std::vector<HeapCounter> heap_;
    std::vector<double> plainMs_;
    std::vector<double> profiledMs_;
    std::vector<std::vector<double>> runs_;
    CardTimeLog cardTimes_;
    double spentMs_ = 0;
};

} // namespace

double Profile::stepsMs() const {
    return std::transform_reduce(steps.begin(), steps.end(), 0.0, std::plus(),
                                 std::mem_fn(&StepProfile::ms));
}

std::vector<StepProfile> Profile::byOperator() const {
    std::vector<StepProfile> totals;
    for (const StepProfile& step : steps) {
        auto total = std::ranges::find(totals, step.op, &StepProfile::op);
        if (total == totals.end())
            total = totals.insert(total, {step.op, step.op});
        total->ms += step.ms;
        total->lowMs += step.lowMs;
        total->highMs += step.highMs;
        total->flops += step.flops;
        total->bytes += step.bytes;
    }
    std::ranges::sort(totals, std::greater(), &StepProfile::ms);
    return totals;
}

Result<Profile> profile(const std::shared_ptr<const Model>& model, const ProfileOptions& options,
                        const MeasureControl& control) {
    return TRY(profileInTurns(std::array{ProfiledModel{model, options}}, control)).front();
}

Result<std::vector<Profile>> profileInTurns(std::span<const ProfiledModel> models,
                                            const MeasureControl& control) {
    std::deque<StepProfiler> profilers;
    for (const auto& [model, options] : models) {
        const std::optional<Index> batch =
            profilers.empty() ? options.batch : profilers.front().workload.batch();
        profilers.emplace_back(
            TRY(Workload::loadAt(model, options.compile, batch, control, options.inputs)));
    }
    if (control.onProgram)
        control.onProgram(profilers.front().workload.program());
    const ConditionWatch conditions;
    const double leastMs = models.front().options.minSeconds * 1000;
    for (StepProfiler& profiler : profilers)
        TRY(profiler.warmUp(leastMs));
    while (std::ranges::any_of(profilers, [&](auto& one) { return one.wantsMore(leastMs); }))
        for (StepProfiler& profiler : profilers)
            TRY(profiler.runTwice());
    std::vector<Profile> profiles(models.size());
    std::ranges::transform(profilers, profiles.begin(), [&](const StepProfiler& profiler) {
        return profiler.finish(conditions.warnings());
    });
    return profiles;
}

std::vector<Message> warningsOf(std::span<const Profile> profiles) {
    std::vector<Message> warnings;
    for (const Profile& profile : profiles)
        for (const Message& warning : profile.warnings)
            if (std::ranges::count(warnings, std::string_view(warning.pattern()),
                                   &Message::pattern) == 0)
                warnings.push_back(warning);
    return warnings;
}

std::string traceOf(std::span<const Profile> profiles) {
    Json events = Json::array();
    for (int track = 1; const Profile& profile : profiles) {
        events.push_back({{"ph", "M"},
                          {"name", "process_name"},
                          {"pid", track},
                          {"args", {{"name", profile.title}}}});
        for (double start = 0; const StepProfile& step : profile.steps) {
            // Perfetto rounds a start and a length to nanoseconds separately. Eighths of a
            // microsecond are exact both in those and in binary, so no step runs into the next.
            const double length = std::max(std::round(8000 * step.ms), 1.0) / 8;
            events.push_back({{"ph", "X"},
                              {"name", step.name},
                              {"cat", step.op},
                              {"pid", track},
                              {"tid", track},
                              {"ts", start},
                              {"dur", length},
                              {"args", {{"kernel", step.kernel}, {"nodes", step.sourceNodes}}}});
            start += length;
        }
        ++track;
    }
    return jsonText({{"traceEvents", events}, {"displayTimeUnit", "ms"}}, -1);
}

} // namespace arenascope
