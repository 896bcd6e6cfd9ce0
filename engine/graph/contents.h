#pragma once

#include "engine/graph/builder.h"
#include "engine/graph/inference.h"

namespace arenascope {

/// Gives a node's outputs the elements that its shape rule found for them, or that it only moves:
/// as constants if they are, and else as contents. False if they are not known.
Result<bool> followContents(Inference& in, const Node& node, Graph& graph, Evaluator evaluator);

} // namespace arenascope
