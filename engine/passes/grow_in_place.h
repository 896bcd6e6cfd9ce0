#pragma once

#include "engine/graph/cache_ports.h"
#include "engine/graph/graph.h"

namespace arenascope {

/// Gives each past and its present room for `capacity` tokens, so that the two can be one buffer,
/// into which a run writes only the new tokens. Whatever reads them gets a Slice of that buffer.
/// It fails, and changes nothing, unless each present is its past with `added` tokens after it.
Status growInPlace(Graph& graph, const CachePorts& cache, const Dim& added, Index capacity);

} // namespace arenascope
