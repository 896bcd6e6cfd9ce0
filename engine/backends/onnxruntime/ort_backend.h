#pragma once

#include "engine/backends/backend.h"
#include "engine/backends/onnxruntime/options.h"

namespace arenascope::ort {

inline constexpr std::string_view kBackendName = "onnxruntime";

/// Writes its partitions as ONNX, and runs each in a session. It loads the library when it is first
/// asked about a node.
std::unique_ptr<Backend> makeBackend(SessionOptions options);

} // namespace arenascope::ort
