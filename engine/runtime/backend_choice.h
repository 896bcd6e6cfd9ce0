#pragma once

#include "engine/backends/onnxruntime/tensorrt/tensorrt_backend.h"
#include "engine/runtime/assign_backends.h"
#include "engine/runtime/sized_graph.h"

namespace arenascope {

/// The back ends that a compilation may use, with their options checked.
struct BackendChoice {
    Backends backends; ///< The one that was asked for, then those to fall back on.
    ort::SessionOptions sessionOptions;
    std::shared_ptr<tensorrt::EngineTally> tally; ///< Null unless the first is `tensorrt`.

    /// Whether the first one is ONNX Runtime, with whichever provider.
    bool startsWithOnnxRuntime() const;
};

Result<BackendChoice> chooseBackends(const CompileOptions& options, int threads);

/// As `lowerForSizes`, but what we cannot lower is left as it is written for ONNX Runtime, where
/// that is among the back ends. Where it is the first, so is all of an ONNX model.
Result<SizedGraph> lowerFor(const BackendChoice& choice, const std::shared_ptr<const Model>& model,
                            const CompileOptions& options);

} // namespace arenascope
