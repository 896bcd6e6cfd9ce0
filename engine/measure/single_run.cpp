#include "engine/measure/single_run.h"

#include "engine/measure/control.h"
#include "engine/runtime/seeded_inputs.h"

namespace arenascope {

void SingleRunner::release() {
    executor_.reset();
    bindings_.reset();
}

Status SingleRunner::prepare(const std::shared_ptr<const Program>& program) {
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

Result<RunTimes> SingleRunner::run(const std::shared_ptr<const Program>& program, Index batch,
                                   RunControl control) {
    TRY(prepare(program));
    if (program->batching != Batching::None)
        TRY(bindings_->setBatch(batch));

    std::vector<double> steps(program->steps.size());
    control.stepSeconds = steps;
    const HeapMeter meter;
    const double start = steadyMilliseconds();
    TRY(bindings_->runOn(*executor_, control));
    const double totalMs = steadyMilliseconds() - start;
    for (double& time : steps)
        time *= 1000;
    return RunTimes{batch, totalMs, std::move(steps), meter.use(), executor_->deviceSeconds()};
}

} // namespace arenascope
