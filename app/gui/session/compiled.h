#pragma once

#include "app/gui/session/arena_index.h"

#include <unordered_map>

namespace arenascope {

inline bool isCopy(const StepSummary& step) {
    return step.runsOn == RunsOn::Upload || step.runsOn == RunsOn::Download;
}

/// Steps in a row on one back end. Copies belong to none.
struct StepPartition {
    std::string backend;
    int first = 0;
    int steps = 0;
};

/// A Program, with the look-ups between its steps, its buffers and the nodes as written. Immutable.
class Compiled {
public:
    explicit Compiled(std::shared_ptr<const Program> program);

    const Program& program() const { return *program_; }
    const std::shared_ptr<const Program>& sharedProgram() const { return program_; }
    /// The device's if there is one, else the host's.
    const ArenaIndex& arena() const { return deviceArena_ ? *deviceArena_ : hostArena_; }
    const ArenaIndex& hostArena() const { return hostArena_; }
    const std::vector<StepPartition>& partitions() const { return partitions_; }
    /// Counted from 1. The step is no copy.
    int partitionOf(int step) const;

    /// The steps that do some of a node's work.
    std::span<const int> stepsOf(SourceId node) const;
    /// Why a node has no step to itself, or null.
    const Message* decisionOn(SourceId node) const;
    /// The node that a step's time is shown on; the step's other sources were fused into it.
    std::optional<SourceId> ownerOf(int step) const { return owners_[step]; }
    bool ownsStep(SourceId node) const;
    /// The sum over the steps that a node owns.
    double timeOf(SourceId node, std::span<const double> stepTimes) const;

private:
    std::shared_ptr<const Program> program_;
    ArenaIndex hostArena_;
    std::optional<ArenaIndex> deviceArena_;
    std::vector<StepPartition> partitions_;
    std::unordered_map<SourceId, std::vector<int>> steps_;
    std::vector<std::optional<SourceId>> owners_;
    std::unordered_map<SourceId, const Message*> decisions_;
};

} // namespace arenascope
