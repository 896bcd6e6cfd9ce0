#pragma once

#include "engine/graph/model.h"

namespace arenascope::onnx {

/// The bytes of an .onnx file that holds `model`, whose graph must be in ONNX's own terms. The
/// nodes are sorted, and the weights are read one at a time and stored inside.
Result<std::string> writeModel(const Model& model);

} // namespace arenascope::onnx
