#include "engine/edit/export_model.h"

#include "engine/edit/open_sizes.h"
#include "engine/formats/onnx/write_back.h"
#include "engine/load/output_guard.h"

namespace arenascope {

Result<Model> asOnnx(const std::shared_ptr<const Model>& model, const ShapeChoices& shapes) {
    const auto convert = [&]() -> Result<Model> {
        return model->format == "onnx"
                   ? redeclared(*model, shapes)
                   : loweredAsOnnx(*model, TRY(lowerWithOpenSizes(*model, shapes)));
    };
    return inFile(model->source, convert());
}

Result<Graph> graphForExport(const Model& model, const ShapeChoices& shapes) {
    SizedGraph sized = TRY(lowerWithOpenSizes(model, shapes));
    return simplifiedGraph(sized);
}

Result<Model> asOnnx(const Graph& graph, const Model& original) {
    Model written = TRY(onnx::writeBack(graph, graph.nodes, graph.inputs, graph.outputs));
    written.graph.name = original.graph.name;
    written.metadata = original.metadata;
    return written;
}

Status checkExportTarget(const Model& model, const std::filesystem::path& path) {
    TRY(inFile(path.native(), checkOutput(path, model)));
    std::error_code ignored;
    if (path.extension() != ".onnx" && std::filesystem::is_regular_file(path, ignored))
        return inFile<void>(
            path.native(),
            invalid("the file exists, and only one whose name ends in .onnx is replaced"));
    return {};
}

} // namespace arenascope
