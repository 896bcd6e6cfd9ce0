#include "engine/measure/step_timer.h"

#include "engine/execute/seeded_inputs.h"
#include "engine/measure/conditions.h"
#include "engine/measure/sampling.h"

namespace arenascope {

void StepTimer::release() {
    executor_.reset();
    bindings_.reset();
}

Status StepTimer::prepare(const std::shared_ptr<const Program>& program) {
    if (executor_ && &executor_->program() == program.get())
        return {};
    release();
    Bindings bindings = TRY(Bindings::create(program));
    if (program->batching != Batching::None)
        TRY(bindings.setBatch(program->maxBatch));
    seedInputs(bindings);
    executor_ = TRY(Executor::create(program));
    bindings_ = std::move(bindings);
    return {};
}

Result<RunTimes> StepTimer::run(const std::shared_ptr<const Program>& program, Index batch,
                                RunControl control) {
    TRY(prepare(program));
    if (program->batching != Batching::None)
        TRY(bindings_->setBatch(batch));

    constexpr double kMinMs = 200;
    // Somebody is waiting, and a pause is small against the steps of a run that is this long.
    constexpr double kLongestWaitMs = 10'000;
    const ConditionWatch conditions;
    std::optional<HeapUse> heap;
    CardTimeLog cardTimes;
    std::vector<double> totalsMs;
    std::vector<std::vector<double>> runs;
    for (double spentMs = 0;
         spentMs < kLongestWaitMs && wantsAnotherRun(runs.size(), spentMs, kMinMs);) {
        if (control.stop.stop_requested())
            return cancelled();
        control.stepSeconds = runs.emplace_back(program->steps.size());
        const HeapMeter meter;
        const double start = steadyMilliseconds();
        TRY(bindings_->runOn(*executor_, control));
        const double ms = steadyMilliseconds() - start;
        if (totalsMs.empty())
            heap = meter.use();
        spentMs += totalsMs.emplace_back(ms);
        for (double& time : runs.back())
            time *= 1000;
        if (const auto seconds = executor_->deviceSeconds())
            cardTimes.add(*seconds);
    }
    return RunTimes{batch, median(totalsMs),    StepTimes::of(runs),
                    heap,  cardTimes.medians(), conditions.warnings()};
}

} // namespace arenascope
