#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// An ONNX model with the same outputs and fewer nodes, whose weights take no more room. A notice
/// says if it needed a newer opset.
Result<Model> simplified(Model model);

} // namespace arenascope
