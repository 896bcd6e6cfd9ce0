#pragma once

#include "engine/graph/written_graph.h"

#include <unordered_set>

namespace arenascope {

struct NodeOrder {
    /// Every node, after those that it reads from, and otherwise in the file's order.
    std::vector<SourceId> sorted;
    /// In rising order: one node of each cycle, which `sorted` has before a node that it reads
    /// from.
    std::vector<SourceId> cyclic;
};

NodeOrder orderNodes(const WrittenGraph& graph);

/// The tensors that a node reads: its inputs, and what its subgraphs take from around them.
std::vector<std::string> tensorsRead(const WrittenNode& node);

/// Those that any node reads, and the outputs.
std::unordered_set<std::string> tensorsRead(const WrittenGraph& graph);

} // namespace arenascope
