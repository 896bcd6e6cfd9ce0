#pragma once

#include "engine/graph/builder.h"

namespace arenascope {

/// Builds a graph that was written for a batch of `ownBatch` again, with `inputs` as its inputs'
/// types, which have the symbol `batch` in that size's place. It fails unless the result provably
/// keeps its rows apart; and at `ownBatch` it is the same graph, so each row then gets what it did.
Result<Graph> rebatch(const Graph& fixed, Index ownBatch, const Types& inputs, const Dim& batch,
                      GraphBuilder builder);

} // namespace arenascope
