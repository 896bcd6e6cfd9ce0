#pragma once

#include "engine/load/input_shapes.h"

namespace arenascope {

struct ExportOptions {
    ShapeChoices shapes;
    bool dynamicBatch = false; ///< Rewrites a batch that the graph fixes, or fails.
};

/// A model in ONNX's terms, with the same inputs and outputs. An ONNX graph stays as it is written,
/// and any other is lowered. The batch stays open unless the graph fixes it, and so do the other
/// dimensions that `options` do not set. Its notices say where that could not be done.
Result<Model> asOnnx(const std::shared_ptr<const Model>& model, const ExportOptions& options = {});

/// Writes `asOnnx` of a model to `path`, and gives it. A failure leaves what was there, and the
/// model's own files are never replaced.
Result<Model> exportModel(const std::shared_ptr<const Model>& model,
                          const std::filesystem::path& path, const ExportOptions& options = {});

} // namespace arenascope
