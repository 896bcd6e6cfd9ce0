#pragma once

#include "engine/formats/onnx/call.h"

namespace arenascope::onnx {

/// Adds the nodes of the function's body in the place of its call.
Outputs inlineFunction(const WrittenFunction& function, Call& call);

} // namespace arenascope::onnx
