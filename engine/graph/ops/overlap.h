#pragma once

#include "engine/graph/ops/window.h"
#include "engine/graph/registry.h"

// Operators that add up overlapping windows. Their Window moves over the output.

namespace arenascope::ops {

/// Inputs: data, weights (C × M/group × kernel), and an optional bias.
struct ConvTranspose {
    Window window;
    Index group = 1;
    std::vector<Index> outputPadding;
    std::vector<Index> outputShape; ///< If given, the pads follow from it.

    Signature signature() const { return {"ConvTranspose", 2, 3}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const;

    /// That of the convolution which would take the output to the data.
    WindowGeometry at(const Shape& data, const Shape& output, const Shape& kernel) const noexcept;
    /// What the output has along an axis, before it loses its pads, beyond a stride for each step.
    Index overhang(int axis, const Shape& kernel) const noexcept;
};

/// Inputs: columns (N × C·block × windows), the image's spatial shape, and the block's.
struct Col2Im {
    Window window;

    Signature signature() const { return {"Col2Im", 3, 3}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

void registerOverlap(OperatorRegistry& registry);

} // namespace arenascope::ops
