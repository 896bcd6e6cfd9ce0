#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

struct Transpose {
    std::vector<Index> permutation; ///< Output axis i is this input axis. Empty reverses them.

    Signature signature() const { return {"Transpose"}; }
    void describe(AttributeBinder& field) { field("perm", permutation); }
    Result<Types> infer(Inference& in) const;

    Shape order(int rank) const noexcept;
};

struct Concat {
    Index axis = 0;

    Signature signature() const { return {"Concat", 1, Signature::kAny}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// Inputs: data, and optional sizes. With none, the parts are equal but for a shorter last one.
struct Split {
    Index axis = 0;
    std::optional<Index> parts;

    Signature signature() const { return {"Split", 1, 2}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// Inputs: data, starts, ends, and optional axes and steps.
struct Slice {
    Signature signature() const { return {"Slice", 3, 5}; }
    Result<Types> infer(Inference& in) const;
};

/// Inputs: data and indices.
struct Gather {
    Index axis = 0;

    Signature signature() const { return {"Gather", 2, 2}; }
    void describe(AttributeBinder& field) { field("axis", axis); }
    Result<Types> infer(Inference& in) const;
};

/// Inputs: data, and a shape to broadcast with.
struct Expand {
    Signature signature() const { return {"Expand", 2, 2}; }
    Result<Types> infer(Inference& in) const;
};

void registerMovement(OperatorRegistry& registry);

} // namespace arenascope::ops
