#pragma once

#include "engine/backends/backend.h"

namespace arenascope {

/// In order of preference.
using Backends = std::vector<std::shared_ptr<const Backend>>;

/// Hears of a node that the first back end refused, with who takes it and why.
using FallbackListener = std::function<void(const Node&, const Backend&, const Message& reason)>;

/// Gives each node to the first back end that supports it, groups the nodes into partitions with
/// copies where their memories differ, and has each back end prepare its own. The reasons go into
/// `graph.decisions`. If nodes are left over, the error lists the first back end's refusals.
Result<std::vector<Step>> prepareOn(const Backends& backends, Graph& graph,
                                    const PrepareContext& context,
                                    const FallbackListener& onFallback);

} // namespace arenascope
