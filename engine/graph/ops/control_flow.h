#pragma once

#include "engine/graph/inference.h"

// Operators with bodies. A body is a graph of its own over the same symbols. What it reads from
// the graph around it are its last inputs, and the node's last inputs too.

namespace arenascope::ops {

/// Inputs: the condition, what the first branch captures, and what the second one does.
struct If {
    /// For true, then for false. One is null if it cannot run at these sizes.
    std::array<std::shared_ptr<const Graph>, 2> branches;

    Signature signature() const { return {"If", 1, Signature::kAny}; }
    Result<Types> infer(Inference& in) const;
    /// Those of the costlier branch.
    Dim macs(const Types& in, const Types& out) const;

    std::size_t firstCapture(std::size_t branch) const {
        return 1 + (branch == 1 && branches[0] ? branches[0]->inputs.size() : 0);
    }
};

/// Inputs: the most turns, whether to start, the carried values, and the captures.
/// The body takes the turn's number, the condition, the carried values and the captures. It gives
/// the next condition, the next carried values, and a row for each of the other outputs.
struct Loop {
    enum Input { Turns, Condition, FirstCarried };

    /// Where no count is known, this many rows are planned for, and one more is an error.
    static constexpr Index kTurnCap = 1024;

    std::shared_ptr<const Graph> body;
    int carried = 0;
    Dim mostTurns;
    bool takesEveryTurn = false; ///< It turns exactly `mostTurns` times.

    Signature signature() const { return {"Loop", 2, Signature::kAny}; }
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const;

    int stacked() const { return static_cast<int>(body->outputs.size()) - 1 - carried; }
};

} // namespace arenascope::ops
