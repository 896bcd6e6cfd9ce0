#pragma once

#include "engine/graph/graph.h"

// An owner is a back end's index. `owners` has one for each node, and follows the nodes as they
// move.

namespace arenascope {

/// Moves a tensor between the host's memory and that of the back end that owns the node.
struct MemoryCopy {
    bool toHost = false;

    Signature signature() const { return {toHost ? "CopyToHost" : "CopyFromHost"}; }
    Result<Types> infer(Inference& in) const;
};

/// `memories` names each owner's memory, and the empty name is the host's, where the graph's inputs
/// and outputs lie. A tensor is copied once to each memory that reads it. Constants are left to
/// their readers.
void insertCopies(Graph& graph, std::vector<int>& owners, std::span<const std::string> memories);

/// Reorders the nodes so that the owner changes seldom: with two owners, as seldom as the
/// dependencies allow.
void groupByOwner(Graph& graph, std::vector<int>& owners);

/// Consecutive nodes of one owner.
struct Partition {
    int owner = 0;
    std::vector<Node> nodes;
    std::vector<ValueId> inputs;  ///< What it reads and does not make, constants aside.
    std::vector<ValueId> outputs; ///< What it makes for other partitions or for the caller.
};

std::vector<Partition> cutIntoPartitions(const Graph& graph, std::span<const int> owners);

} // namespace arenascope
