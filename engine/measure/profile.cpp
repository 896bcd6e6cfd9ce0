#include "engine/measure/profile.h"

#include "engine/measure/json_text.h"
#include "engine/measure/sampling.h"
#include "engine/measure/workload.h"

#include <numeric>

namespace arenascope {
namespace {

constexpr std::size_t kMostProfiledRuns = 1000;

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
                     .flops = 2 * total(step.macs),
                     .bytes =
                         total(step.operandBytes) + passes * static_cast<double>(step.weightBytes)};
    for (const SourceId source : step.sources)
        cost.sourceNodes.push_back(program.model->graph.nodes[source].name);
    return cost;
}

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
        total->flops += step.flops;
        total->bytes += step.bytes;
    }
    std::ranges::sort(totals, std::greater(), &StepProfile::ms);
    return totals;
}

std::vector<double> typicalRun(std::vector<std::vector<double>> runs) {
    std::ranges::sort(runs, {},
                      [](const auto& run) { return std::reduce(run.begin(), run.end()); });
    const auto middle = middleHalf(std::span(runs));
    std::vector<double> means(runs.front().size());
    for (const std::vector<double>& run : middle)
        for (std::size_t i = 0; i < means.size(); ++i)
            means[i] += run[i] / static_cast<double>(middle.size());
    return means;
}

Result<Profile> profile(const std::shared_ptr<const Model>& model, const ProfileOptions& options,
                        const MeasureControl& control) {
    Workload workload =
        TRY(Workload::loadAt(model, options.compile, options.batch, control, options.inputs));
    const Program& program = *workload.program();
    if (control.onProgram)
        control.onProgram(workload.program());
    SweepPoint warmed{.firstMs = TRY(workload.timeRun())};
    TRY(Sampler(options.minSeconds * 1000).warmUp([&] { return workload.timeRun(); }, warmed));

    std::vector<double> plainMs;
    std::vector<double> profiledMs;
    std::vector<std::vector<double>> runs;
    CardTimeLog cardTimes;
    std::vector<HeapCounter> heap(program.steps.size());
    for (double spentMs = 0; runs.size() < kLeastSamples || (spentMs < options.minSeconds * 1000 &&
                                                             runs.size() < kMostProfiledRuns);) {
        plainMs.push_back(TRY(workload.timeRun()));
        if (const auto seconds = workload.deviceSeconds())
            cardTimes.add(*seconds);
        profiledMs.push_back(TRY(workload.timeRun(runs.emplace_back(heap.size()), heap)));
        spentMs += profiledMs.back();
    }

    Profile result{workload.program(), workload.batch(), median(plainMs), median(profiledMs),
                   workload.passes()};
    result.cardTimes = cardTimes.medians();
    const auto passes = static_cast<double>(result.passes);
    for (std::size_t i = 0; const double seconds : typicalRun(std::move(runs))) {
        StepProfile& step = result.steps.emplace_back(
            costOf(program, program.steps[i], workload.bindings().sizes(), passes));
        step.ms = 1000 * seconds;
        if (const std::optional<HeapUse> use = heap[i++].use())
            step.heapCalls = static_cast<double>(use->calls) / static_cast<double>(plainMs.size());
    }
    return result;
}

std::string traceOf(std::span<const Profile> profiles) {
    Json events = Json::array();
    for (int track = 1; const Profile& profile : profiles) {
        const std::string title = profile.program ? profile.program->backend : "ONNX Runtime";
        events.push_back(
            {{"ph", "M"}, {"name", "process_name"}, {"pid", track}, {"args", {{"name", title}}}});
        for (double start = 0; const StepProfile& step : profile.steps) {
            events.push_back({{"ph", "X"},
                              {"name", step.name},
                              {"cat", step.op},
                              {"pid", track},
                              {"tid", track},
                              {"ts", start},
                              {"dur", 1000 * step.ms},
                              {"args", {{"kernel", step.kernel}, {"nodes", step.sourceNodes}}}});
            start += 1000 * step.ms;
        }
        ++track;
    }
    return jsonText({{"traceEvents", events}, {"displayTimeUnit", "ms"}}, -1);
}

} // namespace arenascope
