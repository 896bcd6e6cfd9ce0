#pragma once

#include "engine/graph/graph.h"

namespace arenascope {

/// What a graph's layers do along one axis of an input. It is evidence, and no proof.
struct AxisUse {
    bool asBatch = false; ///< A layer takes it where it takes its batch.
    bool asSteps = false; ///< A recurrence steps along it, or a window slides along it.
    bool summed = false;  ///< A layer sums over it, or has its weights along it.
    bool pooled = false;  ///< It is reduced away, and no output has it.
};

AxisUse findAxisUse(const Graph& graph, ValueId input, int axis);

} // namespace arenascope
