#include "engine/edit/export_model.h"

#include "engine/compile/batching.h"
#include "engine/compile/sized_graph.h"
#include "engine/formats/onnx/unsigned_weights.h"
#include "engine/formats/onnx/write_back.h"
#include "engine/formats/onnx/writer.h"
#include "engine/graph/lowering.h"
#include "engine/load/inspection.h"
#include "engine/load/output_guard.h"
#include "engine/passes/simplify.h"

namespace arenascope {
namespace {

/// A file states no ranges, and whatever a narrower one proved would be written as a constant.
constexpr Index kAnySize = INT32_MAX;

Result<SizedGraph> lowerWithOpenSizes(const Model& model, const ShapeChoices& choices) {
    CompileOptions openBatch{.shapes = choices, .maxBatch = kAnySize};
    openBatch.shapes.sizeCap = kAnySize;
    CompileOptions allOpen = openBatch;
    const InputShapes shapes = TRY(resolveInputShapes(model, choices));
    for (const auto& shape : shapes.shapes)
        for (const auto& extent : shape.value_or(std::vector<InputShapes::Extent>()))
            if (std::holds_alternative<std::string>(extent) && extent != shapes.batch)
                allOpen.shapes.maxDims.try_emplace(std::get<std::string>(extent), kAnySize);
    for (const auto& [name, size] : shapes.defaulted) // A default is a guess, and binds no file.
        allOpen.shapes.maxDims.try_emplace(name, kAnySize);
    Result<SizedGraph> sized = lowerForSizes(model, allOpen);
    return sized ? sized : lowerForSizes(model, openBatch);
}

/// Each open size gets a usual one, or the least that the layers take if that is more.
Result<SizedGraph> lowerForTrial(const Model& model, ShapeChoices choices, const SizedGraph& open) {
    const std::map<std::string, Index> usual = TRY(resolveInputShapes(model, choices)).usualSizes();
    for (const Symbol& symbol : open.symbols.symbols())
        if (usual.contains(symbol.name) && !choices.maxDims.contains(symbol.name))
            choices.maxDims[symbol.name] = std::max(usual.at(symbol.name), symbol.range.low);
    return lowerForSizes(model, {.shapes = choices, .maxBatch = kAnySize});
}

Graph simplifiedGraph(SizedGraph& sized) {
    Graph graph = std::move(sized.graph);
    simplify(graph);
    for (std::size_t i = 0; i < graph.outputs.size(); ++i)
        graph.values[graph.outputs[i]].name = sized.outputs[i].name;
    return graph;
}

Result<Model> loweredAsOnnx(const Model& model, SizedGraph sized) {
    Model written = TRY(asOnnx(simplifiedGraph(sized), model));
    if (model.format != "onnx") // Whoever made it had no reason to heed ONNX Runtime's kernels.
        written = onnx::withUnsignedWeights(written).value_or(written);
    written.notices = std::move(sized.notices);
    if (sized.batching == Batching::Looped)
        written.notices.push_back(Message(
            "the graph only works at batch {}, so the file's batch is fixed", sized.batchStep));
    return written;
}

void redeclare(DeclaredTensor& declared, const TensorSummary& known) {
    declared.dtype = known.dtype;
    if (!known.shape)
        return;
    declared.shape.emplace();
    for (const std::optional<Dim>& extent : *known.shape)
        declared.shape->push_back(toDeclared(extent));
}

/// A cut leaves outputs with no type, and the user's sizes make the declared ones stale.
Result<Model> redeclaredOnnx(const std::shared_ptr<const Model>& model,
                             const ShapeChoices& choices) {
    if (!model->missing.empty()) {
        std::vector<Problem> problems;
        for (const Error& missing : model->missing)
            problems.push_back({{}, missing});
        return Failure(combined(problems));
    }
    const Inspection inspection = TRY(inspect(model, choices));
    const bool resized = !choices.shapes.empty() || !choices.dims.empty();
    Model written = *model;
    written.notices.clear();
    for (std::size_t i = 0; DeclaredTensor & input : written.graph.inputs) {
        if (input.dtype == DataType::Undefined)
            return unsupported("input {} is not a tensor", input.name);
        if (resized)
            redeclare(input, inspection.inputs[i++]);
    }
    for (std::size_t i = 0; i < written.graph.outputs.size(); ++i)
        if (DeclaredTensor& output = written.graph.outputs[i]; resized || !output.shape)
            redeclare(output, inspection.outputs[i]);
    return written;
}

Result<Model> convertToOnnx(const std::shared_ptr<const Model>& model,
                            const ExportOptions& options) {
    const bool isOnnx = model->format == "onnx";
    if (isOnnx && !options.dynamicBatch)
        return redeclaredOnnx(model, options.shapes);
    SizedGraph sized = TRY(lowerWithOpenSizes(*model, options.shapes));
    if (sized.batching == Batching::Looped && options.dynamicBatch) {
        const SizedGraph trial = TRY(lowerForTrial(*model, options.shapes, sized));
        Result<SizedGraph> opened = openFixedBatch(*model, sized, kAnySize, trial);
        if (!opened)
            return unsupported("the batch cannot be opened ({})", opened.error());
        return loweredAsOnnx(*model, std::move(*opened));
    }
    return isOnnx ? redeclaredOnnx(model, options.shapes) : loweredAsOnnx(*model, std::move(sized));
}

} // namespace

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

Result<Model> asOnnx(const std::shared_ptr<const Model>& model, const ExportOptions& options) {
    return inFile(model->source, convertToOnnx(model, options));
}

Result<Model> exportModel(const std::shared_ptr<const Model>& model,
                          const std::filesystem::path& path, const ExportOptions& options) {
    TRY(checkExportTarget(*model, path));
    Model written = TRY(asOnnx(model, options));
    const std::string bytes = TRY(inFile(model->source, onnx::writeModel(written)));
    TRY(writeFileAtomically(path, std::array{std::string_view(bytes)}));
    return written;
}

} // namespace arenascope
