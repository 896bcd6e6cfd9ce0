#pragma once

#include "engine/graph/graph.h"

namespace arenascope {

/// Turns product, scale, mask, softmax and product into FusedAttention, which reads its operands
/// through the reshapes and transpositions in front of it. It comes first.
void fuseAttention(Graph& graph);

/// Turns a layer norm that is spelled out in arithmetic into LayerNormalization.
void recognizeLayerNorms(Graph& graph);

/// Turns hard swish and GELU that are spelled out in arithmetic into Activate.
/// It comes before `recognizeActivations`, which would take their parts.
void recognizeFormulas(Graph& graph);

/// Turns float32 activations, batch normalisations and arithmetic with per-channel constants into
/// Activate, however an exporter spelled them.
void recognizeActivations(Graph& graph);

/// Lets a Conv or a QuantizedProduct do the padding with zeros that a Pad does in front of it.
void fusePadding(Graph& graph);

/// Turns float32 convolutions and products with constant weights into FusedConv and FusedMatMul,
/// and merges into them the scale, bias, residual sum and activation that follow. Constants fold
/// only where their sizes and the result's readers let the change in rounding go unnoticed.
/// `recognizeActivations` comes first.
void fuseProducts(Graph& graph, bool takesVolumes = false);

/// Makes one product of those that give a FusedAttention its queries, keys and values from the same
/// data. It follows `fuseProducts`.
void mergeProjections(Graph& graph);

/// Swaps an average pooling with the linear 1×1 FusedConv in front of it.
void averageBeforeProducts(Graph& graph);

/// Turns a 1×1 FusedConv into a InputFusedConv where that saves a pass over its input: an Activate
/// or a gate on the channels, and a concatenation in front of either. It follows `useChannelsLast`.
void fuseProductInputs(Graph& graph);

/// Turns a run of nodes that move elements into one Rearrange. After `useChannelsLast` that takes
/// in the changes of layout too, as around a channel shuffle.
void mergeMoves(Graph& graph);

struct ChainLimits {
    double leastImageBytes = 0; ///< A smaller batch of images stays in the caches anyway.
    double mostWeightBytes = 0; ///< Each band reads all of a chain's weights.
    double mostHaloBytes = 0;   ///< Of the rows that one band of a link shares with the next.
};

/// Joins convolutions and poolings that pass large images on into a WindowChain. It comes last.
void chainWindows(Graph& graph, const ChainLimits& limits);

} // namespace arenascope
