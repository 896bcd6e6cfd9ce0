#pragma once

#include "engine/graph/written_graph.h"

namespace arenascope::mxnet {

/// The operators that `optimize_for` and quantisation put in place of a few plain ones, which they
/// keep as a subgraph.
inline constexpr auto kPartitionOperators =
    std::to_array<std::string_view>({"_CachedOp", "_sg_mkldnn_conv", "_sg_mkldnn_fully_connected",
                                     "_sg_onednn_conv", "_sg_onednn_fully_connected"});

/// The subgraph of such a node, reading the node's inputs by their names. Null for another node.
std::optional<WrittenGraph> partitionBody(const WrittenNode& node);

} // namespace arenascope::mxnet
