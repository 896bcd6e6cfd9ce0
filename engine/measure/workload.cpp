#include "engine/measure/workload.h"

#include "engine/runtime/seeded_inputs.h"

namespace arenascope {

Workload::Workload(std::shared_ptr<const Program> program, ExecutorSet executors, Bindings bindings,
                   const MeasureControl& control)
    : program_(std::move(program)), executors_(std::move(executors)),
      bindings_(std::move(bindings)), rows_(program_->maxBatch), control_(&control) {}

Result<Workload> Workload::load(const std::shared_ptr<const Model>& model, CompileOptions options,
                                std::span<const Index> batches, const MeasureControl& control,
                                Strategy strategy) {
    if (batches.empty())
        return invalid("there is no batch size to measure");
    if (const Index least = std::ranges::min(batches); least < 1)
        return invalid("a batch of {} cannot be measured", least);
    if (!options.maxBatch)
        options.maxBatch = std::ranges::max(batches);

    for (auto& [name, most] : options.shapes.maxDims)
        if (const auto chosen = options.shapes.dims.find(name); chosen != options.shapes.dims.end())
            most = std::max(most, chosen->second);

    auto program = TRY(compile(model, options, {.stop = control.stop}));
    ExecutorSet executors = TRY(ExecutorSet::create(program, strategy));
    const Index most = program->whyUnsplit ? program->maxBatch
                                           : std::max(program->maxBatch, std::ranges::max(batches));
    Bindings bindings = TRY(Bindings::create(program, most));
    if (program->batching != Batching::None)
        TRY(bindings.setBatch(most - most % program->batchStep));
    seedInputs(bindings);
    for (const auto& [name, size] : options.shapes.dims)
        if (options.shapes.maxDims.contains(name))
            TRY(bindings.setDim(name, size));
    return Workload(std::move(program), std::move(executors), std::move(bindings), control);
}

RunStatus Workload::setBatch(Index batch) noexcept {
    const Index rows = executors_.rowsFor(batch);
    TRY(bindings_.setBatch(rows));
    rows_ = rows;
    return {};
}

Status Workload::run(const RunControl& control) {
    Executor* const executor = TRY(executors_.executorFor(rows_));
    TRY(bindings_.runOn(*executor, control));
    return {};
}

Status Workload::runUnwatched() {
    return run({.stop = control_->stop});
}

Result<double> Workload::timeRun() {
    if (control_->stop.stop_requested())
        return cancelled();
    const RunControl watched{.stop = control_->stop, .currentStep = control_->currentStep};
    const double start = control_->clock();
    TRY(run(watched));
    return control_->clock() - start;
}

} // namespace arenascope
