#pragma once

#include "engine/graph/graph.h"

namespace arenascope {

/// Whether `widenHalves` gives this node float32 for each of its float16 and bfloat16 operands.
bool isWidened(const Graph& graph, const Node& node);

/// The value in float32, if it has a half type. A constant is converted each time it is read.
Value widened(Value value);

/// Appends a Cast to the type of `to`, which counts as work of the node that it serves.
void appendCast(Graph& graph, ValueId from, ValueId to, const Node& served);

/// Computes in float32 what the graph has in float16 or bfloat16. Its inputs and outputs keep
/// their types, and a Cast to a half type still rounds.
void widenHalves(Graph& graph);

} // namespace arenascope
