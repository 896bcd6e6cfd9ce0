#pragma once

#include "engine/execute/program.h"
#include "widgets/arena_map.h"

namespace arenascope {

/// One of a Program's arenas, with its scene and the look-ups from steps to buffers. Immutable.
class ArenaIndex {
public:
    /// `plan` is one of the Program's, and must outlive this.
    ArenaIndex(const Program& program, const ArenaPlan& plan);

    const ArenaPlan& plan() const { return plan_; }
    const std::shared_ptr<const ArenaScene>& scene() const { return scene_; }

    /// The step during which the most is alive.
    std::optional<int> peakStep() const;
    /// What the steps write is chosen; what else is alive meanwhile is related. `steps` are sorted.
    ArenaHighlights buffersOf(std::span<const int> steps) const;
    /// The largest first.
    std::vector<int> buffersAliveAt(int step) const;

private:
    const ArenaPlan& plan_;
    std::shared_ptr<const ArenaScene> scene_;
};

} // namespace arenascope
