#pragma once

#include "engine/graph/constant.h"

namespace arenascope::onnx {

/// Zeros, but for `values`. `indices` has a position for each of them, or a row of coordinates.
/// The shapes are checked at once, and the indices when the constant is read.
Result<Constant> denseFromSparse(const std::string& name, const Shape& shape,
                                 const Constant& values, const Constant& indices);

} // namespace arenascope::onnx
