#pragma once

#include "engine/graph/model.h"

// On x86 without VNNI, ONNX Runtime adds pairs of uint8 × int8 products in 16 bits, where they
// saturate, and a layer comes out a tenth wrong. Its uint8 × uint8 kernels are exact.

namespace arenascope::onnx {

/// The same model, with 128 added to each int8 weight tensor that can saturate and to its zero
/// point. Null if there is none. ONNX Runtime's session.x64quantprecision means to do this, but
/// aborts where a zero point is left out.
std::optional<Model> withUnsignedWeights(const Model& model);

} // namespace arenascope::onnx
