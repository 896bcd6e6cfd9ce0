#pragma once

#include "engine/graph/graph.h"
#include "engine/load/input_shapes.h"

namespace arenascope {

/// A model in ONNX's terms, with the same inputs and outputs. An ONNX graph stays as it is written,
/// and any other is lowered. The batch stays open unless the graph fixes it, and so do the other
/// dimensions that `shapes` do not set. Its notices say where that could not be done.
Result<Model> asOnnx(const std::shared_ptr<const Model>& model, const ShapeChoices& shapes = {});

/// For a change that needs typed nodes: the model lowered and simplified, with its sizes as open as
/// `asOnnx` leaves them.
Result<Graph> graphForExport(const Model& model, const ShapeChoices& shapes);
/// Such a graph as a model again, with the metadata of the one that it came from.
Result<Model> asOnnx(const Graph& graph, const Model& original);

/// Fails if `path` is one of the model's files, or a file that is no .onnx file.
Status checkExportTarget(const Model& model, const std::filesystem::path& path);

} // namespace arenascope
