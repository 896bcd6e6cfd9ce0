#pragma once

#include "engine/graph/graph.h"

namespace arenascope {

/// Turns float32 activations, batch normalisations and arithmetic with per-channel constants into
/// Activate, however an exporter spelled them.
void recognizeActivations(Graph& graph);

/// Lets a convolution do the padding with zeros that a Pad does in front of it.
void fusePadding(Graph& graph);

/// Turns float32 convolutions and products with constant weights into FusedConv and FusedMatMul,
/// and merges into them the scale, bias, residual sum and activation that follow.
/// `recognizeActivations` comes first.
void fuseProducts(Graph& graph);

} // namespace arenascope
