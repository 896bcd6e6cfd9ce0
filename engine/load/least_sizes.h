#pragma once

#include "engine/graph/graph.h"

#include <map>

namespace arenascope {

std::vector<const Requirement*> requirementsOfUsedNodes(const Graph& graph,
                                                        std::span<const ValueId> outputs);

/// The symbols that the graph needs to be larger than their ranges allow them to be, as a window
/// must fit in its input, each with the least size that can work. Lowered again with those, sizes
/// that could not be told apart often can: trunc(x ÷ 2) is x/2 once x cannot be negative.
std::map<std::string, Index> leastSizes(const Graph& graph, std::span<const ValueId> outputs,
                                        std::span<const Symbol> symbols);

} // namespace arenascope
