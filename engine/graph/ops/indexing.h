#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// Inputs: data, and indices of the same rank, each of which stands for its own place along `axis`.
struct GatherElements {
    Index axis = 0;

    Signature signature() const { return {"GatherElements", 2, 2}; }
    void describe(AttributeBinder& field) { field("axis", axis); }
    Result<Types> infer(Inference& in) const;
};

/// Inputs: data, and indices whose last axis holds positions in the data's leading axes.
struct GatherND {
    Index batchDims = 0;

    Signature signature() const { return {"GatherND", 2, 2}; }
    void describe(AttributeBinder& field) { field("batch_dims", batchDims); }
    Result<Types> infer(Inference& in) const;
};

/// How an update meets what is in its place.
enum class ScatterReduction { None, Add, Mul, Max, Min };

/// Inputs: data, indices as for GatherElements, and updates.
struct ScatterElements {
    Index axis = 0;
    ScatterReduction reduction = ScatterReduction::None;

    Signature signature() const { return {"ScatterElements", 3, 3}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// Inputs: data, indices as for GatherND, and updates.
struct ScatterND {
    ScatterReduction reduction = ScatterReduction::None;

    Signature signature() const { return {"ScatterND", 3, 3}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

void registerIndexing(OperatorRegistry& registry);

} // namespace arenascope::ops
