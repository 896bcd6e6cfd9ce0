#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/model.h"

namespace arenascope::sessions {

/// What is expected of an output. Each run checks it.
struct ExpectedOutput {
    TensorType type;
    std::vector<int> openAxes; ///< Only a run tells their extents, so `type` has upper bounds.
};

/// Stands in our graph for ONNX nodes as they were written, which only another runtime runs.
struct Foreign {
    /// Its inputs are the node's, in order. It is a whole model, or is made of one node.
    std::shared_ptr<const Model> model;
    std::vector<std::string> outputNames;
    std::vector<ExpectedOutput> outputs;
    Message reason; ///< Why it is not lowered.

    Signature signature() const;
    Result<Types> infer(Inference& in) const;
};

std::vector<std::string> namesOf(const std::vector<DeclaredTensor>& tensors);

/// What the names of dimensions in a model's inputs stand for, when those have these types.
std::map<std::string, Dim> namedExtents(const Model& model, const Types& inputs);

} // namespace arenascope::sessions
