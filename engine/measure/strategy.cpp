#include "engine/measure/strategy.h"

#include "engine/execute/replan.h"

namespace arenascope {

std::string toText(Strategy strategy) {
    constexpr std::array names{"arena", "rebind", "buckets", "padded"};
    return names[static_cast<std::size_t>(strategy)];
}

Result<Strategy> parseStrategy(std::string_view name) {
    for (const Strategy strategy : kStrategies)
        if (toText(strategy) == name)
            return strategy;
    return invalid("'{}' is not a strategy: use arena, rebind, buckets or padded", name);
}

Result<ExecutorSet> ExecutorSet::create(std::shared_ptr<const Program> program, Strategy strategy) {
    ExecutorSet set(program, strategy);
    if (strategy == Strategy::Buckets && program->batchSymbol)
        for (Index size = program->batchStep; size < program->maxBatch; size *= 2)
            TRY(set.add(TRY(replan(*program, size))));
    TRY(set.add(std::move(program)));
    return set;
}

Status ExecutorSet::add(std::shared_ptr<const Program> program) {
    const Index maxBatch = program->maxBatch;
    executors_.emplace(maxBatch, TRY(Executor::create(std::move(program))));
    return {};
}

Index ExecutorSet::rowsFor(Index batch) const noexcept {
    const bool pads = strategy_ == Strategy::Buckets || strategy_ == Strategy::Padded;
    const auto bucket = executors_.lower_bound(batch);
    return pads && bucket != executors_.end() ? bucket->first : batch;
}

Result<Executor*> ExecutorSet::executorFor(Index rows) {
    rows = std::min(rows, program_->maxBatch);
    if (strategy_ == Strategy::Rebind && !executors_.contains(rows)) {
        executors_.clear(); // First, so that two arenas are never held at once.
        TRY(add(TRY(replan(*program_, rows))));
    }
    return executors_.lower_bound(rows)->second.get();
}

std::vector<Message> ExecutorSet::warnings() const {
    std::vector<Message> all;
    for (const auto& [maxBatch, executor] : executors_)
        std::ranges::move(executor->warnings(), std::back_inserter(all));
    return all;
}

std::size_t ExecutorSet::arenaBytes(ArenaPlan Program::* arena) const noexcept {
    std::size_t bytes = 0;
    for (const auto& [maxBatch, executor] : executors_)
        bytes += (executor->program().*arena).arenaBytes;
    return bytes;
}

} // namespace arenascope
