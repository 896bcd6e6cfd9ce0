#pragma once

namespace arenascope::ort {

/// Whether ONNX Runtime needs `onnx::withUnsignedWeights` here.
bool processorSaturatesProducts();

} // namespace arenascope::ort
