#pragma once

#include "engine/backends/cuda/module/graph_parts.h"

namespace arenascope::cuda {

/// Only whether the tail has each operand matters here.
Outcome<GraphPart> describeConvolution(GraphParts& parts, cudnnHandle_t cudnn,
                                       const ConvolutionShape& shape, const FusedTail& tail);

/// Says where the tensors of that graph lie.
Outcome<GraphPart> describeOperands(GraphParts& parts, const ConvolutionOperands& operands);

} // namespace arenascope::cuda
