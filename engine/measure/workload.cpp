#include "engine/measure/workload.h"

#include "engine/runtime/seeded_inputs.h"

namespace arenascope {

Workload::Workload(std::shared_ptr<const Program> program, std::unique_ptr<Executor> executor,
                   Bindings bindings, const MeasureControl& control)
    : program_(std::move(program)), executor_(std::move(executor)), bindings_(std::move(bindings)),
      control_(&control) {}

Result<Workload> Workload::load(const std::shared_ptr<const Model>& model, CompileOptions options,
                                std::span<const Index> batches, const MeasureControl& control) {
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
    auto executor = TRY(Executor::create(program));
    const Index most = program->whyUnsplit ? program->maxBatch
                                           : std::max(program->maxBatch, std::ranges::max(batches));
    Bindings bindings = TRY(Bindings::create(program, most));
    if (program->batching != Batching::None)
        TRY(bindings.setBatch(most - most % program->batchStep));
    seedInputs(bindings);
    for (const auto& [name, size] : options.shapes.dims)
        if (options.shapes.maxDims.contains(name))
            TRY(bindings.setDim(name, size));
    return Workload(std::move(program), std::move(executor), std::move(bindings), control);
}

RunStatus Workload::runUnwatched() noexcept {
    return bindings_.runOn(*executor_, {.stop = control_->stop});
}

Result<double> Workload::timeRun() {
    if (control_->stop.stop_requested())
        return cancelled();
    const RunControl watched{.stop = control_->stop, .currentStep = control_->currentStep};
    const double start = control_->clock();
    TRY(bindings_.runOn(*executor_, watched));
    return control_->clock() - start;
}

} // namespace arenascope
