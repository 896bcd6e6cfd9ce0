#pragma once

#include "engine/graph/graph.h"
#include "engine/graph/model.h"

namespace arenascope::onnx {

/// Fails for an operator that ONNX lacks.
Status checkWritable(const Node& node);

/// Each extent is a number, or is named by its text, such as "N" or "(height+1)/2".
DeclaredTensor declare(std::string name, const TensorType& type);

/// Says `nodes` of `graph` in ONNX's terms: at opset 21, or at 20 with int8 activations, or at a
/// later one if an operator needs it.
/// The constants that they read become weights. Tensors keep their names as far as those are
/// unique, the inputs first. `outputs` are distinct, and `nodes` make them.
Result<Model> writeBack(const Graph& graph, std::span<const Node> nodes,
                        std::span<const ValueId> inputs, std::span<const ValueId> outputs);

} // namespace arenascope::onnx
