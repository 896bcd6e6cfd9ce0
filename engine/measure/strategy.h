#pragma once

#include "engine/execute/executor.h"

#include <map>

namespace arenascope {

/// The ways to handle a batch that changes from run to run. All use the same kernels and one copy
/// of the packed weights, so that a comparison shows the strategy alone.
enum class Strategy {
    Arena,   ///< One Executor runs every size.
    Rebind,  ///< Each change of size plans and allocates again.
    Buckets, ///< An Executor for each power of two; a batch is padded to the next one.
    Padded,  ///< Every batch is padded to the largest.
};
inline constexpr std::array kStrategies{Strategy::Arena, Strategy::Rebind, Strategy::Buckets,
                                        Strategy::Padded};

/// "arena", "rebind", "buckets" or "padded".
std::string toText(Strategy strategy);
Result<Strategy> parseStrategy(std::string_view name);

/// The Executors that a strategy keeps for a Program.
class ExecutorSet {
public:
    static Result<ExecutorSet> create(std::shared_ptr<const Program> program, Strategy strategy);

    /// How many rows are computed for a batch: more than it has, where it is padded.
    Index rowsFor(Index batch) const noexcept;
    /// `rows` comes from `rowsFor`. Only Strategy::Rebind allocates here.
    Result<Executor*> executorFor(Index rows);

    /// These two are of all the Executors that are held now.
    std::vector<Message> warnings() const;
    std::size_t arenaBytes(ArenaPlan Program::* arena = &Program::arena) const noexcept;

private:
    ExecutorSet(std::shared_ptr<const Program> program, Strategy strategy)
        : program_(std::move(program)), strategy_(strategy) {}

    Status add(std::shared_ptr<const Program> program);

    std::shared_ptr<const Program> program_;
    Strategy strategy_;
    std::map<Index, std::unique_ptr<Executor>> executors_; ///< By their largest batch.
};

} // namespace arenascope
