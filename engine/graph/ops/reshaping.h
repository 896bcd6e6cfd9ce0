#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

struct Identity {
    Signature signature() const { return {"Identity"}; }
    Result<Types> infer(Inference& in) const;
};

/// Inputs: data, and a shape in which -1 takes what is left and 0 copies the data's extent.
struct Reshape {
    bool allowZero = false; ///< Makes 0 mean zero.

    Signature signature() const { return {"Reshape", 2, 2}; }
    void describe(AttributeBinder& field) { field("allowzero", allowZero); }
    Result<Types> infer(Inference& in) const;
};

struct Flatten {
    Index axis = 1;

    Signature signature() const { return {"Flatten"}; }
    void describe(AttributeBinder& field) { field("axis", axis); }
    Result<Types> infer(Inference& in) const;
};

/// Inputs: data, and optional axes. With none, every extent of 1 goes.
struct Squeeze {
    Signature signature() const { return {"Squeeze", 1, 2}; }
    Result<Types> infer(Inference& in) const;
};

/// Inputs: data, and the new axes' places in the output.
struct Unsqueeze {
    Signature signature() const { return {"Unsqueeze", 2, 2}; }
    Result<Types> infer(Inference& in) const;
};

/// The same bytes as another type of the same size.
struct BitCast {
    DataType to = DataType::Undefined;

    Signature signature() const { return {"BitCast"}; }
    void describe(AttributeBinder& field) { field("to", to); }
    Result<Types> infer(Inference& in) const;
};

/// ONNX's Shape.
struct ShapeOf {
    Index start = 0;
    std::optional<Index> end;

    Signature signature() const { return {"Shape"}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;

    /// The first axis given, and the one past the last.
    std::pair<int, int> axes(int rank) const noexcept;
};

void registerReshaping(OperatorRegistry& registry);

} // namespace arenascope::ops
