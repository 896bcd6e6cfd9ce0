#pragma once

#include "engine/graph/ops/window.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// Inputs: data, weights (M × C/group × kernel), and an optional bias.
struct Conv {
    Window window;
    Index group = 1;

    Signature signature() const { return {"Conv", 2, 3}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const;

    /// The shape rule, for every operator that convolves: the output has the data's type.
    Result<TensorType> convolve(Inference& in, const TensorType& data,
                                const TensorType& weights) const;
};

void registerConvolution(OperatorRegistry& registry);

} // namespace arenascope::ops
