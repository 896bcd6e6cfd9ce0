#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// An ONNX model that takes any batch, or the reason why that cannot be proven. It keeps its nodes
/// and its opset where it can, and a notice says if it could not.
Result<Model> withOpenBatch(const Model& model);

} // namespace arenascope
