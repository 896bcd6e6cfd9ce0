#include "engine/measure/workload.h"

#include "engine/execute/seeded_inputs.h"

#include <cstring>

namespace arenascope {
namespace {

Result<std::shared_ptr<const Program>> compileFor(const std::shared_ptr<const Model>& model,
                                                  CompileOptions options,
                                                  const NamedTensors& inputs,
                                                  const MeasureControl& control) {
    for (const auto& [name, tensor] : inputs)
        options.shapes.shapes[name] = tensor.shape;
    if (!inputs.empty()) { // They have the model's own shapes.
        options.cacheTokens.reset();
        options.growsCacheInPlace = false;
    }
    for (auto& [name, most] : options.shapes.maxDims)
        if (const auto chosen = options.shapes.dims.find(name); chosen != options.shapes.dims.end())
            most = std::max(most, chosen->second);
    return compile(model, options, {.stop = control.stop});
}

Status repeatInto(const TensorView& input, const Program& program, const Port& port,
                  const Tensor& given) {
    if (given.type != input.type || given.elements() == 0)
        return invalid("the input {} takes {}, and was given {} of shape {}", port.name, input.type,
                       given.type, given.shape);
    // The rows are repeated once for each position of the axes before the batch.
    const auto batch = std::ranges::find_if(
        port.type.shape, [&](const Dim& extent) { return program.hasBatch(extent); });
    const int axis = static_cast<int>(batch - port.type.shape.begin());
    const Index stretches = axis < given.rank() ? given.shape.elements(0, axis) : 1;
    const std::size_t from = given.bytes() / stretches;
    const std::size_t to = input.bytes() / stretches;
    for (Index stretch = 0; stretch < stretches; ++stretch)
        for (std::size_t done = 0; done < to; done += from)
            std::memcpy(input.raw() + stretch * to + done, given.raw() + stretch * from,
                        std::min(from, to - done));
    return {};
}

} // namespace

Workload::Workload(std::shared_ptr<const Program> program, ExecutorSet executors, Bindings bindings,
                   const MeasureControl& control)
    : program_(std::move(program)), executors_(std::move(executors)),
      bindings_(std::move(bindings)), rows_(program_->maxBatch), control_(&control),
      lastSizes_(program_->symbols.size(), -1) {}

Result<Workload> Workload::load(const std::shared_ptr<const Model>& model, CompileOptions options,
                                std::span<const Index> batches, const MeasureControl& control,
                                Strategy strategy, const NamedTensors& inputs) {
    if (batches.empty())
        return invalid("there is no batch size to measure");
    if (const Index least = std::ranges::min(batches); least < 1)
        return invalid("a batch of {} cannot be measured", least);
    if (!options.maxBatch)
        options.maxBatch = std::ranges::max(batches);
    options.onlyMaxBatch = std::ranges::count(batches, options.maxBatch) == std::ssize(batches);

    Workload workload =
        TRY(start(TRY(compileFor(model, options, inputs, control)), std::ranges::max(batches),
                  control, strategy, inputs, options.shapes.dims));
    for (const auto& [name, size] : options.shapes.dims)
        if (options.shapes.maxDims.contains(name))
            TRY(workload.setDim(name, size));
    return workload;
}

Result<Workload> Workload::loadAt(const std::shared_ptr<const Model>& model,
                                  const CompileOptions& options, std::optional<Index> batch,
                                  const MeasureControl& control, const NamedTensors& inputs) {
    if (!batch)
        batch = TRY(compileFor(model, options, inputs, control))->defaultBatch;
    Workload workload = TRY(load(model, options, {&*batch, 1}, control, Strategy::Arena, inputs));
    TRY(workload.setBatch(*batch));
    return workload;
}

Result<Workload> Workload::start(std::shared_ptr<const Program> program, Index largestBatch,
                                 const MeasureControl& control, Strategy strategy,
                                 const NamedTensors& inputs,
                                 const std::map<std::string, Index>& dims) {
    ExecutorSet executors = TRY(ExecutorSet::create(program, strategy));
    const Index most =
        program->whyUnsplit ? program->maxBatch : std::max(program->maxBatch, largestBatch);
    Bindings bindings = TRY(Bindings::create(program, most));
    if (program->batching != Batching::None)
        TRY(bindings.setBatch(most - most % program->batchStep));
    // Positions are seeded to follow the cache.
    if (const Symbol* cached = program->cache ? program->cache->cached.symbol() : nullptr;
        cached != nullptr && dims.contains(cached->name))
        TRY(bindings.setCachedTokens(dims.at(cached->name)));
    seedInputs(bindings);
    for (std::size_t i = 0; i < program->inputs.size(); ++i)
        for (const auto& [name, tensor] : inputs)
            if (name.empty() || name == program->inputs[i].name)
                TRY(repeatInto(bindings.inputs()[i], *program, program->inputs[i], tensor));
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
    deviceSeconds_ = executor->deviceSeconds();
    std::ranges::copy(executor->lastSizes(), lastSizes_.begin());
    return {};
}

std::vector<Index> Workload::sizes() const {
    std::vector<Index> sizes(bindings_.sizes().begin(), bindings_.sizes().end());
    for (const Symbol& symbol : program_->symbols) // A run ends at the batch of its last group.
        if (symbol.id != program_->batchSymbol && lastSizes_[symbol.id] >= 0)
            sizes[symbol.id] = lastSizes_[symbol.id];
    return sizes;
}

Status Workload::runUnwatched() {
    return run({.stop = control_->stop});
}

Result<double> Workload::timeRun(std::span<double> stepSeconds, std::span<HeapCounter> stepHeap) {
    if (control_->stop.stop_requested())
        return cancelled();
    const RunControl watched{control_->stop, control_->currentStep, stepSeconds, stepHeap};
    const double start = control_->clock();
    TRY(run(watched));
    return control_->clock() - start;
}

} // namespace arenascope
