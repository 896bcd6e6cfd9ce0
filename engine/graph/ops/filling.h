#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// Inputs: data, pads (before each axis, then after each), and optional fill value and axes.
/// A negative pad crops, and does so first.
struct Pad {
    enum Input { Data, Pads, Fill, Axes };
    enum class Mode { Constant, Reflect, Edge, Wrap };

    Mode mode = Mode::Constant;

    Signature signature() const { return {"Pad", 2, 4}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// Inputs: data, and how often to repeat it along each axis.
struct Tile {
    Signature signature() const { return {"Tile", 2, 2}; }
    Result<Types> infer(Inference& in) const;
};

/// Inputs: the scalars start, limit and delta.
struct Range {
    Signature signature() const { return {"Range", 3, 3}; }
    /// Each element is computed on its own and in double, so no stash type could be more exact.
    void describe(AttributeBinder& field) { field.ignore("stash_type"); }
    Result<Types> infer(Inference& in) const;
};

void registerFilling(OperatorRegistry& registry);

} // namespace arenascope::ops
