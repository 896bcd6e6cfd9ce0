#pragma once

#include "engine/backends/cuda/module/graph_descriptors.h"

namespace arenascope::cuda {

/// Only whether the tail has each operand matters here.
Outcome<GraphDescriptor> describeConvolution(GraphDescriptors& descriptors, cudnnHandle_t cudnn,
                                             const ConvolutionShape& shape, const FusedTail& tail);

/// Says where the tensors of that graph lie.
Outcome<GraphDescriptor> describeVariantPack(GraphDescriptors& descriptors,
                                             const ConvolutionOperands& operands);

} // namespace arenascope::cuda
