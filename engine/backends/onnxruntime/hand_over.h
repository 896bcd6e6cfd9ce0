#pragma once

#include "engine/backends/onnxruntime/options.h"
#include "engine/graph/model.h"

// Both take an ONNX model, and give one that lowers with Foreign nodes in it.

namespace arenascope::ort {

/// Only the nodes that we cannot lower become Foreign.
Model handOverUnsupported(const std::shared_ptr<const Model>& model, const SessionOptions& options);

/// All of it becomes one Foreign node, which is the only node as written.
Model handOverWhole(const std::shared_ptr<const Model>& model, const SessionOptions& options,
                    const Message& reason);

} // namespace arenascope::ort
