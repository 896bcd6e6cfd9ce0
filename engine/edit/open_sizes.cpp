#include "engine/edit/open_sizes.h"

#include "engine/edit/export_model.h"
#include "engine/edit/graph_draft.h"
#include "engine/formats/onnx/unsigned_weights.h"
#include "engine/graph/lowering.h"
#include "engine/passes/simplify.h"

namespace arenascope {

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

Result<SizedGraph> lowerForTrial(const Model& model, const SizedGraph& open) {
    ShapeChoices choices;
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
    written.source = model.source;
    written.file = model.file;
    written.weightFiles = model.weightFiles;
    written.untrained = model.untrained;
    written.edited = true;
    written.notices = std::move(sized.notices);
    if (sized.batching == Batching::Looped)
        written.notices.push_back(Message(
            "the graph only works at batch {}, so the file's batch is fixed", sized.batchStep));
    return written;
}

void forgetSizesAfterInputs(WrittenGraph& graph) {
    graph.intermediates.clear();
    for (DeclaredTensor& output : graph.outputs)
        if (output.shape)
            std::ranges::fill(*output.shape, DeclaredDim());
}

Result<Model> redeclared(Model model, const ShapeChoices& choices) {
    if (!model.missing.empty()) {
        std::vector<Problem> problems;
        problems.reserve(model.missing.size());
        for (const Error& missing : model.missing)
            problems.push_back({{}, missing});
        return Failure(combined(problems));
    }
    const Inspection inspection = TRY(inspect(std::make_shared<const Model>(model), choices));
    const bool resized = !choices.shapes.empty() || !choices.dims.empty();
    const auto redeclare = [](DeclaredTensor& declared, const TensorSummary& known) {
        const DeclaredTensor inferred = declarationOf(known);
        declared.dtype = inferred.dtype != DataType::Undefined ? inferred.dtype : declared.dtype;
        declared.shape = inferred.shape ? inferred.shape : declared.shape;
    };
    model.notices.clear();
    model.edited = model.edited || resized;
    for (std::size_t i = 0; DeclaredTensor & input : model.graph.inputs) {
        if (input.dtype == DataType::Undefined)
            return unsupported("input {} is not a tensor", input.name);
        if (resized)
            redeclare(input, inspection.inputs[i++]);
    }
    for (std::size_t i = 0; DeclaredTensor & output : model.graph.outputs) {
        if (resized || !output.shape ||
            (model.edited &&
             std::ranges::count(*output.shape, DeclaredDim()) == std::ssize(*output.shape)))
            redeclare(output, inspection.outputs[i]);
        if (++i; output.otherType.empty() && (output.dtype == DataType::Undefined || !output.shape))
            model.notices.push_back(
                Message("the type or the shape of {} is not known, which ONNX's checker refuses",
                        output.name));
    }
    return model;
}

} // namespace arenascope
