#pragma once

#include "engine/runtime/program.h"
#include "widgets/arena_map.h"

#include <unordered_map>

namespace arenascope {

/// A Program, with the look-ups between its steps, its buffers and the nodes as written. Immutable.
class Compiled {
public:
    explicit Compiled(std::shared_ptr<const Program> program);

    const Program& program() const { return *program_; }
    const std::shared_ptr<const Program>& sharedProgram() const { return program_; }
    const std::shared_ptr<const ArenaScene>& arena() const { return arena_; }

    /// The steps that do some of a node's work.
    std::span<const int> stepsOf(SourceId node) const;
    /// Why a node has no step to itself, or null.
    const Message* decisionOn(SourceId node) const;
    /// The node that a step's time is shown on; the step's other sources were fused into it.
    std::optional<SourceId> ownerOf(int step) const { return owners_[step]; }
    bool ownsStep(SourceId node) const;
    /// The sum over the steps that a node owns.
    double timeOf(SourceId node, std::span<const double> stepTimes) const;
    /// The step during which the most is alive.
    std::optional<int> peakStep() const;

    /// What the steps write is chosen; what else is alive meanwhile is related. `steps` are sorted.
    ArenaHighlights buffersOf(std::span<const int> steps) const;
    /// The largest first.
    std::vector<int> buffersAliveAt(int step) const;

private:
    std::shared_ptr<const Program> program_;
    std::shared_ptr<const ArenaScene> arena_;
    std::unordered_map<SourceId, std::vector<int>> steps_;
    std::vector<std::optional<SourceId>> owners_;
    std::unordered_map<SourceId, const Message*> decisions_;
};

} // namespace arenascope
