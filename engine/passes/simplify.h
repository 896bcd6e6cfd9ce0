#pragma once

#include "engine/graph/graph.h"

namespace arenascope {

/// Drops the nodes whose outputs the builder found to be constant.
void foldConstants(Graph& graph);

/// Lets readers take an Identity's input instead of its output.
void bypassIdentities(Graph& graph);

/// Drops the nodes that no output depends on.
void dropUnusedNodes(Graph& graph);
/// After a pass has gone round nodes. One that finds an extent out stays, since shapes may use it.
void dropBypassedNodes(Graph& graph, const Message& reason);

/// Afterwards each output is a different value, and a node makes it: none is an input or a
/// constant.
void separateOutputs(Graph& graph);

/// All of the above, which every back end gains from.
void simplify(Graph& graph);

} // namespace arenascope
