#include "engine/execute/bindings.h"

#include "engine/core/resource_scope.h"

namespace arenascope {

Result<Tensor> roomFor(const Program& program, const Port& port, Index batch, bool isOutput) {
    Shape shape = largest(port.type.shape);
    if (batch > program.maxBatch && shape.rank() > 0 && program.hasBatch(port.type.shape[0]))
        shape[0] = ceilDivide(shape[0] * batch, program.maxBatch);
    else if (batch > program.maxBatch && shape.rank() == 0 && isOutput &&
             program.batching == Batching::Looped)
        shape = {batch};
    return Tensor::zeros(port.type.dtype, shape);
}

Result<Bindings> Bindings::create(std::shared_ptr<const Program> program, Index largestBatch) {
    const ResourceScope scope(program->source, Message("inputs and outputs"));
    Bindings bindings;
    const bool grows = program->batchSymbol && !program->whyUnsplit;
    bindings.largestBatch_ =
        std::max(program->maxBatch, grows ? std::min<Index>(largestBatch, INT32_MAX) : 0);
    for (const auto* ports : {&program->inputs, &program->outputs})
        for (const Port& port : *ports)
            bindings.storage_.push_back(
                TRY(roomFor(*program, port, bindings.largestBatch_, ports == &program->outputs)));
    const auto firstOutput = bindings.storage_.begin() + std::ssize(program->inputs);
    bindings.inputs_.assign(bindings.storage_.begin(), firstOutput);
    bindings.outputs_.assign(firstOutput, bindings.storage_.end());
    for (const Symbol& symbol : program->symbols)
        bindings.sizes_.push_back(symbol.range.high);

    bindings.program_ = std::move(program);
    TRY(bindings.setBatch(bindings.program_->defaultBatch));
    return bindings;
}

RunStatus Bindings::setBatch(Index batch) noexcept {
    if (program_->batchSymbol)
        return setSymbol(*program_->batchSymbol, batch);
    if (batch != program_->defaultBatch)
        return runFailure("the model has no batch dimension, so the batch cannot be {}", batch);
    return {};
}

RunStatus Bindings::setDim(std::string_view name, Index size) noexcept {
    const auto symbol = std::ranges::find(program_->symbols, name, &Symbol::name);
    if (symbol == program_->symbols.end())
        return runFailure("that dimension was not left open when the model was compiled");
    return setSymbol(symbol->id, size);
}

RunStatus Bindings::setSymbol(int id, Index size) noexcept {
    TRY(program_->checkSize(id, size));
    if (id == program_->batchSymbol && size > largestBatch_)
        return runFailure("the batch is {}, but the inputs and outputs have room for {}", size,
                          largestBatch_);
    sizes_[id] = size;
    for (std::size_t i = 0; i < inputs_.size(); ++i)
        inputs_[i].shape = evaluate(program_->inputs[i].type.shape, sizes_);
    return {};
}

RunStatus Bindings::runOn(Executor& executor, const RunControl& control) noexcept {
    std::copy(storage_.begin() + std::ssize(inputs_), storage_.end(), outputs_.begin());
    return executor.run(inputs_, outputs_, control);
}

} // namespace arenascope
