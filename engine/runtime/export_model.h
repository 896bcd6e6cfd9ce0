#pragma once

#include "engine/runtime/input_shapes.h"

namespace arenascope {

/// A model in ONNX's terms, with the same inputs and outputs. An ONNX graph stays as it is written,
/// and any other is lowered. The batch stays open unless the graph fixes it, and so do the other
/// dimensions that `choices` do not set. Its notices say where that could not be done.
Result<Model> asOnnx(const std::shared_ptr<const Model>& model, const ShapeChoices& choices = {});

/// Writes `asOnnx` of a model to `path`, and gives it. A failure leaves what was there, and the
/// model's own files are never replaced.
Result<Model> exportModel(const std::shared_ptr<const Model>& model,
                          const std::filesystem::path& path, const ShapeChoices& choices = {});

} // namespace arenascope
