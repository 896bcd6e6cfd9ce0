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
    Bindings bindings;
    const bool grows = program->batchSymbol && !program->whyUnsplit;
    bindings.largestBatch_ =
        std::max(program->maxBatch, grows ? std::min<Index>(largestBatch, INT32_MAX) : 0);
    TRY(bindings.allocate(*program));
    const auto firstOutput = bindings.storage_.begin() + std::ssize(program->inputs);
    bindings.inputs_.assign(bindings.storage_.begin(), firstOutput);
    bindings.outputs_.assign(firstOutput, bindings.storage_.end());
    for (const Symbol& symbol : program->symbols)
        bindings.sizes_.push_back(symbol.range.high);
    if (const auto& cache = program->cache; cache && cache->cached.symbol()) {
        Index& cached = bindings.sizes_[cache->cached.symbol()->id];
        cached = std::min(cached, cache->capacity - cache->added.bounds().high);
    }

    bindings.program_ = std::move(program);
    bindings.reshapeInputs();
    TRY(bindings.setBatch(bindings.program_->defaultBatch));
    return bindings;
}

Status Bindings::allocate(const Program& program) {
    const std::size_t inputs = program.inputs.size();
    storage_.resize(inputs + program.outputs.size());
    if (program.cache) {
        const ResourceScope scope(program.source, Message("cache"));
        for (const auto& [past, present] : program.cache->pairs) {
            storage_[past] = TRY(roomFor(program, program.inputs[past], largestBatch_, false));
            storage_[inputs + present] =
                program.cache->growsInPlace
                    ? storage_[past]
                    : TRY(roomFor(program, program.outputs[present], largestBatch_, true));
        }
    }
    const ResourceScope scope(program.source, Message("inputs and outputs"));
    for (std::size_t i = 0; i < storage_.size(); ++i)
        if (!storage_[i].present())
            storage_[i] =
                TRY(roomFor(program, i < inputs ? program.inputs[i] : program.outputs[i - inputs],
                            largestBatch_, i >= inputs));
    return {};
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

Index Bindings::cachedTokens() const noexcept {
    return program_->cache ? program_->cache->cached.evaluate(sizes_) : 0;
}

Shape Bindings::shapeInModel(std::size_t input) const noexcept {
    Shape shape = inputs_[input].shape;
    if (const auto& cache = program_->cache;
        cache && cache->growsInPlace &&
        std::ranges::count(cache->pairs, input, &CachePorts::Pair::past) != 0)
        shape[shape.rank() - 2] = cachedTokens();
    return shape;
}

RunStatus Bindings::setCachedTokens(Index count) noexcept {
    const auto& cache = program_->cache;
    if (!cache || !cache->cached.symbol())
        return runFailure("no cache was planned for; --cache plans one");
    if (count > cache->capacity)
        return cache->checkRoom(count, cache->added.evaluate(sizes_));
    return setSymbol(cache->cached.symbol()->id, count);
}

RunStatus Bindings::keepNewTokens() noexcept {
    const CachePlan& cache = *program_->cache;
    const Index total = cachedTokens() + cache.added.evaluate(sizes_);
    if (cache.growsInPlace)
        return setCachedTokens(total);
    // The two buffers of each pair take turns.
    for (const auto& [past, present] : cache.pairs) {
        Shape grown = inputs_[past].shape;
        grown[grown.rank() - 2] = total;
        if (outputs_[present].shape != grown || outputs_[present].type != inputs_[past].type)
            return runFailure("output {} is not input {} with the new tokens", present, past);
    }
    for (const auto& [past, present] : cache.pairs) {
        std::swap(storage_[past], storage_[inputs_.size() + present]);
        inputs_[past].data = storage_[past].data;
    }
    return setCachedTokens(total);
}

RunStatus Bindings::setSymbol(int id, Index size) noexcept {
    TRY(program_->checkSize(id, size));
    if (id == program_->batchSymbol && size > largestBatch_)
        return runFailure("the batch is {}, but the inputs and outputs have room for {}", size,
                          largestBatch_);
    sizes_[id] = size;
    reshapeInputs();
    return {};
}

void Bindings::reshapeInputs() noexcept {
    for (std::size_t i = 0; i < inputs_.size(); ++i)
        inputs_[i].shape = evaluate(program_->inputs[i].type.shape, sizes_);
}

RunStatus Bindings::runOn(Executor& executor, const RunControl& control) noexcept {
    std::copy(storage_.begin() + std::ssize(inputs_), storage_.end(), outputs_.begin());
    return executor.run(inputs_, outputs_, control, cachedTokens());
}

} // namespace arenascope
