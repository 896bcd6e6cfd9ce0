#pragma once

#include "engine/graph/graph.h"

namespace arenascope {

/// The axis of an output that an input's axis becomes, if the node treats each position along it
/// alike and apart from the others. Null where that is not known, as for an operator not listed.
/// It takes for granted that the two axes have the same extent.
std::optional<int> carriedAxis(const Graph& graph, const Node& node, int input, int axis,
                               int output);

/// Whether the first output is the first input's elements, in their order, under another shape.
bool onlyReshapes(const Node& node);

/// Whether an input only says what shape the output has.
bool givesOnlyShape(const Node& node, int input);

} // namespace arenascope
