#pragma once

#include "engine/graph/graph.h"
#include "engine/graph/ops/fused.h"

namespace arenascope {

/// A transposed convolution whose windows tile its output, as in a U-Net, between channels-last
/// tensors: a pointwise FusedConv gives each pixel's window, and a copy spreads the windows out.
struct Upsampling {
    Node product; ///< Its data is left to the caller.
    ops::Rearrange spreading;
};

/// Null for any other node. Otherwise it adds the product's weights and output to the graph.
std::optional<Upsampling> asUpsampling(Graph& graph, const Node& node);

} // namespace arenascope
