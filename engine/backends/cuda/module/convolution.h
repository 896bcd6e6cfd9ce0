#pragma once

#include "engine/backends/cuda/module/graph_descriptors.h"

#include <map>

namespace arenascope::cuda {

/// Convolutions on one of cuDNN's handles, with a plan for each that it has met.
class Convolver {
public:
    static Outcome<std::size_t> workspaceBytesOf(cudnnHandle_t cudnn,
                                                 const ConvolutionShape& shape);
    RunStatus convolve(cudnnHandle_t cudnn, const ConvolutionShape& shape,
                       const ConvolutionOperands& operands);

private:
    struct Plan {
        GraphDescriptors descriptors;
        std::optional<GraphDescriptor> chosen; ///< None if cuDNN has declined.
    };
    /// With whether there is a bias, and a residual.
    using Plans = std::map<std::tuple<ConvolutionShape, bool, bool>, Plan>;

    Outcome<GraphDescriptor> variantPackOf(const ConvolutionOperands& operands);

    Plans lastingPlans_;
    Plans transientPlans_;
    GraphDescriptors packDescriptors_;
    /// A layer's operands never move, so there is one for each layer.
    std::map<std::array<const void*, 6>, GraphDescriptor> variantPacks_;
};

} // namespace arenascope::cuda
