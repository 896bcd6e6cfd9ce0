#pragma once

#include "engine/graph/builder.h"

// The passes that keep a quantised model in 8 bits, in the order in which they run. What they leave
// runs in float32, between a DequantizeLinear and a QuantizeLinear.

namespace arenascope {

/// Moves codes instead of what they stand for, and turns each element-wise function from one
/// tensor's codes to another's into a Lookup, with the table that `evaluator` gives.
void keepCodes(Graph& graph, Evaluator evaluator);

/// Turns convolutions and products of codes by 8-bit weights into QuantizedProduct, whether they
/// are written in floats or in int32. `recognizeActivations` comes first.
void beginQuantizedProducts(Graph& graph);

/// Turns sums, gates, scalings and averages of codes into operators on codes, and merges what
/// follows them and the products into their epilogues, up to the next tensor of codes.
void fuseEpilogues(Graph& graph);

/// Merges Lookups into the concatenation that reads them. It follows `useChannelsLast`.
void joinLookups(Graph& graph);

/// Finds a tensor's least and largest elements in one pass, as dynamic quantisation needs both.
void pairExtremes(Graph& graph);

} // namespace arenascope
