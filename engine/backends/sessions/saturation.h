#pragma once

namespace arenascope::sessions {

/// Whether a runtime needs `onnx::withUnsignedWeights` here.
bool processorSaturatesProducts();

} // namespace arenascope::sessions
