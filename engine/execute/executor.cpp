#include "engine/execute/executor.h"

#include "engine/core/resource_scope.h"
#include "engine/core/system.h"
#include "engine/execute/device_session.h"

namespace arenascope {
namespace {

constexpr Index kUnset = -1;

bool hasRows(const Program& program, const Port& port) {
    return port.type.rank() > 0 && program.hasBatch(port.type.shape[0]);
}

tl::expected<Shape, RunError> joinedShape(Shape earlier, const Shape& part) {
    if (part.slice(1, part.rank()) != earlier.slice(1, earlier.rank()))
        return runFailure("the batch runs in groups, and their outputs differ in shape");
    earlier[0] += part[0];
    return earlier;
}

} // namespace

Result<std::unique_ptr<Executor>> Executor::create(std::shared_ptr<const Program> program) {
    const ResourceScope scope(program->source, Message("arena"));
    touchCode();
    Buffer arena = TRY(Buffer::allocate(program->arena.arenaBytes));
    auto device = program->device ? TRY(DeviceSession::open(*program)) : nullptr;
    try {
        return std::unique_ptr<Executor>(
            new Executor(std::move(program), std::move(arena), std::move(device)));
    } catch (const std::system_error& error) {
        return systemFailure("cannot start the threads: {}", error.code());
    }
}

Executor::Executor(std::shared_ptr<const Program> program, Buffer arena,
                   std::unique_ptr<DeviceSession> device)
    : pool_(program->threads), program_(std::move(program)), arena_(std::move(arena)),
      device_(std::move(device)), symbols_(program_->symbols.size()),
      operands_(program_->schedule->mostOperands()), groupInputs_(program_->inputs.size()),
      groupOutputs_(program_->outputs.size()), joinedOutputs_(program_->outputs.size()) {}

Executor::~Executor() = default;

std::optional<DeviceSeconds> Executor::deviceSeconds() const noexcept {
    return device_ ? std::optional(device_->queue().seconds()) : std::nullopt;
}

std::size_t Executor::deviceRecordings() const noexcept {
    return device_ ? device_->recordings() : 0;
}

std::byte* Executor::deviceArena() const noexcept {
    return device_ ? device_->queue().arena() : nullptr;
}

std::vector<Message> Executor::warnings() const {
    const std::optional<Error> why = device_ ? device_->whyUnrecorded() : std::nullopt;
    if (!why)
        return {};
    return {Message("steps are launched one by one, which is slower, since they could not be "
                    "captured as a graph: {}",
                    *why)};
}

RunStatus Executor::run(std::span<const TensorView> inputs, std::span<TensorView> outputs,
                        const RunControl& control, std::optional<Index> cached) noexcept {
    const Program& program = *program_;
    if (inputs.size() != program.inputs.size() || outputs.size() != program.outputs.size())
        return runFailure("the model has {} inputs and {} outputs, not {} and {}",
                          program.inputs.size(), program.outputs.size(), inputs.size(),
                          outputs.size());
    if (!control.stepSeconds.empty() && control.stepSeconds.size() < program.steps.size())
        return runFailure("there is room for the times of {} steps, not of {}",
                          control.stepSeconds.size(), program.steps.size());
    for (std::size_t i = 0; i < outputs.size(); ++i)
        if (outputs[i].type != program.outputs[i].type.dtype)
            return runFailure("output {} has the wrong element type", i);
    TRY(readSizes(inputs, cached));
    if (const auto& cache = program.cache)
        TRY(cache->checkRoom(cache->cached.evaluate(symbols_), cache->added.evaluate(symbols_)));
    TRY(checkPinned(inputs));

    const Index batch = program.batchSymbol ? symbols_[*program.batchSymbol] : kUnset;
    if (batch == 0)
        return runEmpty(outputs);
    // A loop also gives a scalar an axis, which it keeps at every batch.
    const bool loops =
        batch > program.groupSize || program.stacksRuns ||
        (program.batching == Batching::Looped && program.maxBatch > program.groupSize);
    if (device_)
        TRY(device_->queue().begin());
    RunStatus status =
        loops ? runInGroups(inputs, outputs, control) : runWhole(inputs, outputs, control);
    if (device_)
        if (const RunStatus finished = device_->queue().finish(); status)
            status = finished;
    if (control.currentStep != nullptr)
        control.currentStep->store(-1, std::memory_order_relaxed);
    return status;
}

RunStatus Executor::readSizes(std::span<const TensorView> inputs,
                              std::optional<Index> cached) noexcept {
    std::ranges::fill(symbols_, kUnset);
    if (const auto& cache = program_->cache;
        cache && cache->growsInPlace && cache->cached.symbol()) {
        if (!cached)
            return runFailure("the cache grows in place, so it must be kept in Bindings");
        symbols_[cache->cached.symbol()->id] = *cached;
    }
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const TensorType& type = program_->inputs[i].type;
        if (inputs[i].type != type.dtype)
            return runFailure("input {} has the wrong element type", i);
        if (inputs[i].rank() != type.rank())
            return runFailure("input {} has {} axes, but must have {}", i, inputs[i].rank(),
                              type.rank());
        for (int axis = 0; axis < type.rank(); ++axis) {
            const Index extent = inputs[i].shape[axis];
            const Symbol* symbol = type.shape[axis].symbol();
            if (program_->stacksRuns && i == 0 && axis == 0) {
                const Index batch = std::clamp<Index>(extent, -1, INT32_MAX) * program_->batchStep;
                TRY(program_->checkSize(*program_->batchSymbol, batch));
                symbols_[*program_->batchSymbol] = batch;
            } else if (symbol != nullptr && symbols_[symbol->id] == kUnset) {
                TRY(program_->checkSize(symbol->id, extent));
                symbols_[symbol->id] = extent;
            }
        }
    }
    // Only now, since an extent may be the sum of later ones.
    for (std::size_t i = 0; i < inputs.size(); ++i)
        for (int axis = 0; axis < inputs[i].rank(); ++axis)
            if (const Index wanted = program_->inputs[i].type.shape[axis].evaluate(symbols_);
                inputs[i].shape[axis] != wanted)
                return runFailure("axis {} of input {} is {}, but must be {}", axis, i,
                                  inputs[i].shape[axis], wanted);
    return {};
}

RunStatus Executor::checkPinned(std::span<const TensorView> inputs) const noexcept {
    for (const auto& [input, elements] : program_->pinnedInputs)
        if (!std::ranges::equal(std::span(elements.raw(), elements.bytes()),
                                std::span(inputs[input].raw(), inputs[input].bytes())))
            return runFailure("input {} decides a shape, and differs from what was compiled for",
                              input);
    return {};
}

RunStatus Executor::runEmpty(std::span<TensorView> outputs) const noexcept {
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        outputs[i].shape = evaluate(program_->outputs[i].type.shape, symbols_);
        std::ranges::replace_if(outputs[i].shape, [](Index extent) { return extent < 0; }, 0);
        if (outputs[i].elements() != 0)
            return runFailure("output {} has no batch dimension, so the batch cannot be 0", i);
    }
    return {};
}

RunStatus Executor::runWhole(std::span<const TensorView> inputs, std::span<TensorView> outputs,
                             const RunControl& control) noexcept {
    return program_->schedule->run(
        {arena_.data(), operands_, symbols_, inputs, outputs, pool_, control, device_.get()});
}

RunStatus Executor::runInGroups(std::span<const TensorView> inputs, std::span<TensorView> outputs,
                                const RunControl& control) noexcept {
    const Index batch = symbols_[*program_->batchSymbol];
    for (std::size_t i = 0; i < outputs.size(); ++i)
        joinedOutputs_[i] = outputs[i];

    for (Index first = 0; first < batch; first += program_->groupSize) {
        const Index rows = std::min(program_->groupSize, batch - first);
        symbols_[*program_->batchSymbol] = rows;
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            groupInputs_[i] = inputs[i];
            if (hasRows(*program_, program_->inputs[i])) {
                Shape& shape = groupInputs_[i].shape;
                const Index rowsEach = batch / shape[0];
                groupInputs_[i].data =
                    inputs[i].raw() + inputs[i].bytes() / shape[0] * (first / rowsEach);
                shape[0] = rows / rowsEach;
            }
        }
        // An output with no rows is the same for each group, so each writes over the last.
        const auto appends = [&](std::size_t i) {
            return first > 0 && (program_->batching == Batching::Looped ||
                                 hasRows(*program_, program_->outputs[i]));
        };
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            const Index used = appends(i) ? joinedOutputs_[i].elements() : 0;
            groupOutputs_[i] = {outputs[i].raw() + used * byteSize(outputs[i].type),
                                outputs[i].type,
                                {outputs[i].elements() - used}};
        }
        TRY(runWhole(groupInputs_, groupOutputs_, control));
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            Shape part = groupOutputs_[i].shape;
            if (part.rank() == 0 && program_->batching == Batching::Looped)
                part = {1};
            joinedOutputs_[i].shape =
                appends(i) ? TRY(joinedShape(joinedOutputs_[i].shape, part)) : part;
        }
    }
    std::ranges::copy(joinedOutputs_, outputs.begin());
    return {};
}

} // namespace arenascope
