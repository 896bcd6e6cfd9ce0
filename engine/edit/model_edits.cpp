#include "engine/edit/model_edits.h"

#include "engine/edit/cut_model.h"
#include "engine/edit/declared_sizes.h"
#include "engine/edit/export_model.h"
#include "engine/edit/graph_draft.h"
#include "engine/edit/open_batch.h"
#include "engine/edit/simplify/simplify_model.h"
#include "engine/graph/metadata_keys.h"
#include "engine/graph/node_order.h"

namespace arenascope {
namespace {

using SharedModel = std::shared_ptr<const Model>;

Result<Model> startAt(const Model& model, std::span<const std::string> tensors) {
    const GraphDraft draft = TRY(GraphDraft::ofFaulty(model));
    std::vector<DeclaredTensor> inputs;
    for (const std::string& name : tensors) {
        const TensorSummary* known = draft.summaryOf(name);
        if (known == nullptr)
            return invalid("there is no tensor {} before the outputs; `inspect` lists them", name);
        if (known->dtype == DataType::Undefined || !known->shape)
            return unsupported("the shape of {} is not known, so it cannot be an input", name);
        if (draft.isOutput(name))
            return invalid("{} is an output, so nothing would be left to compute it", name);
        inputs.push_back(declarationOf(*known));
    }
    Model part = startedAt(model, inputs);
    for (const std::string& name : tensors)
        if (!findInput(part.graph, name))
            return invalid("no output depends on {}, so it cannot be an input", name);
    return part;
}

Status removeNode(GraphDraft& draft, const std::string& name) {
    const auto found = std::ranges::find(draft.nodes(), name, &WrittenNode::name);
    if (found == draft.nodes().end())
        return invalid("there is no node {} before the outputs; `inspect` lists them", name);
    const auto isComputed = [&](const std::string& input) {
        return draft.summaryOf(input) != nullptr && !draft.summaryOf(input)->constant;
    };
    const auto input = std::ranges::find_if(found->inputs, isComputed);
    if (input == found->inputs.end() || found->outputs.empty() || found->outputs.front().empty())
        return invalid("{} has no input that could stand in for its output", name);
    if (!draft.haveSameType(*input, found->outputs.front())) {
        const TensorSummary& from = *draft.summaryOf(*input);
        const TensorSummary& to = *draft.summaryOf(found->outputs.front());
        return invalid("{} turns {} {} into {} {}, so it cannot be removed", name, from.dtype,
                       from.shapeText(), to.dtype, to.shapeText());
    }
    const auto codingOf = [&](const std::string& tensor) {
        const Quantization codes = draft.summaryOf(tensor)->quantization.value_or(Quantization());
        return std::pair(codes.scales, codes.zeroPoints);
    };
    if (codingOf(*input) != codingOf(found->outputs.front()))
        return invalid("{} changes the scale of its codes, so it cannot be removed", name);
    for (const std::string& other : std::span(found->outputs).subspan(1))
        if (draft.readsOf(other) > 0)
            return invalid("{} also makes {}, which is needed", name, other);
    draft.bypass(*found, std::string(*input));
    return {};
}

Status renamePorts(Model& model, const ModelEdits::Texts& names) {
    std::vector<std::string> ports = namesOf(model.graph.inputs);
    std::ranges::move(namesOf(model.graph.outputs), std::back_inserter(ports));
    std::set<std::string> taken = allTensorNames(model.graph);
    for (const auto& [old, wanted] : names) {
        if (std::ranges::count(ports, old) == 0)
            return invalid("{} is no input or output; those are {}", old, ports);
        taken.erase(old);
    }
    for (const auto& [old, wanted] : names)
        if (wanted.empty() || !taken.insert(wanted).second)
            return invalid("{} cannot be named '{}', which is empty or another tensor's name", old,
                           wanted);
    renameTensors(model.graph, {names.begin(), names.end()});
    ModelEdits::Texts codings;
    for (const auto& [old, wanted] : names)
        if (auto entry = model.metadata.extract(codingKey(old)))
            codings[codingKey(wanted)] = entry.mapped();
    model.metadata.merge(codings);
    return {};
}

Result<Model> rewrite(const SharedModel& model, const ModelEdits& edits,
                      const ShapeChoices& shapes) {
    ShapeChoices fixed = shapes; // They go by the new names.
    for (const auto& [input, shape] : std::exchange(fixed.shapes, {}))
        fixed.shapes[edits.nameInFile(input)] = shape;
    Model edited = TRY(asOnnx(model, fixed));
    if (edits.opensBatch) {
        edited.notices.clear(); // That its batch is fixed.
        edited = TRY(withOpenBatch(edited));
    }
    for (const auto& [input, sizes] : edits.sizes)
        edited = TRY(withDeclaredSizes(std::move(edited), input, sizes));
    if (edits.simplifies)
        edited = TRY(simplified(std::move(edited)));
    edited.graph.defaultDims = model->graph.defaultDims;
    return edited;
}

Result<SharedModel> edit(const SharedModel& model, const ModelEdits& edits,
                         const ShapeChoices& shapes) {
    Model edited = edits.outputs.empty() ? *model : *TRY(cutAt(model, edits.outputs));
    edited.notices.clear();
    if (!edits.inputs.empty())
        edited = TRY(startAt(edited, edits.inputs));
    for (const std::string& node : edits.removed) {
        GraphDraft draft = TRY(GraphDraft::of(edited));
        TRY(removeNode(draft, node));
        edited = std::move(draft).finish();
    }
    if (edits.rewrites())
        edited = TRY(rewrite(std::make_shared<const Model>(std::move(edited)), edits, shapes));
    TRY(renamePorts(edited, edits.names));
    for (const auto& [key, value] : edits.metadata) {
        edited.metadata.erase(key);
        if (!value.empty())
            edited.metadata[key] = value;
    }
    edited.edited = true;
    return std::make_shared<const Model>(std::move(edited));
}

} // namespace

std::string ModelEdits::nameInFile(const std::string& name) const {
    const auto renamed = std::ranges::find(names, name, &decltype(names)::value_type::second);
    return renamed != names.end() ? renamed->first : name;
}

std::vector<Message> ModelEdits::listed() const {
    std::vector<Message> lines;
    if (!outputs.empty())
        lines.push_back(Message("It ends at {}.", outputs));
    if (!inputs.empty())
        lines.push_back(Message("It starts at {}.", inputs));
    for (const std::string& node : removed)
        lines.push_back(Message("{} is removed.", node));
    if (opensBatch)
        lines.push_back(Message("The batch is open."));
    for (const auto& [input, declared] : sizes)
        lines.push_back(Message("{} has the sizes {}.", input, declared));
    if (simplifies)
        lines.push_back(Message("It is simplified."));
    for (const auto& [old, wanted] : names)
        lines.push_back(Message("{} is named {}.", old, wanted));
    for (const auto& [key, value] : metadata)
        lines.push_back(value.empty() ? Message("The metadata {} is removed.", key)
                                      : Message("The metadata {} is set.", key));
    return lines;
}

Result<SharedModel> applyEdits(const SharedModel& model, const ModelEdits& edits,
                               const ShapeChoices& shapes) {
    return edits.empty() ? model : inFile(model->source, edit(model, edits, shapes));
}

std::vector<std::string> outputsWithBranchEndedAt(const WrittenGraph& graph,
                                                  std::vector<std::string> ends) {
    std::set<std::string> following(ends.begin(), ends.end());
    for (const SourceId id : orderNodes(graph).sorted)
        if (std::ranges::any_of(tensorsRead(graph.nodes[id]),
                                [&](const auto& name) { return following.contains(name); }))
            following.insert(graph.nodes[id].outputs.begin(), graph.nodes[id].outputs.end());
    following.erase("");
    std::vector<std::string> outputs;
    for (const DeclaredTensor& output : graph.outputs)
        if (following.contains(output.name))
            std::ranges::move(std::exchange(ends, {}), std::back_inserter(outputs));
        else
            outputs.push_back(output.name);
    std::ranges::move(ends, std::back_inserter(outputs)); // If no output followed from them.
    return outputs;
}

ModelEdits editsWithinCut(const SharedModel& model, ModelEdits edits) {
    const Result<SharedModel> ended = edits.outputs.empty() ? model : cutAt(model, edits.outputs);
    if (!ended)
        return edits;
    std::vector<DeclaredTensor> inputs(edits.inputs.size());
    std::ranges::transform(edits.inputs, inputs.begin(),
                           [](const std::string& name) { return DeclaredTensor{name}; });
    const WrittenGraph graph = startedAt(**ended, inputs).graph;
    const auto isNoPort = [&](const std::string& name) {
        return std::ranges::count(graph.inputs, name, &DeclaredTensor::name) == 0 &&
               std::ranges::count(graph.outputs, name, &DeclaredTensor::name) == 0;
    };
    std::erase_if(edits.inputs, isNoPort);
    std::erase_if(edits.removed, [&](const std::string& node) {
        return std::ranges::count(graph.nodes, node, &WrittenNode::name) == 0;
    });
    for (ModelEdits::Texts* byPort : {&edits.sizes, &edits.names})
        std::erase_if(*byPort, [&](const auto& entry) { return isNoPort(entry.first); });
    return edits;
}

ShapeChoices choicesThatFit(const Model& edited, ShapeChoices shapes) {
    std::erase_if(shapes.shapes, [&](const auto& shape) {
        return !resolveInputShapes(edited, {.shapes = {shape}});
    });
    for (auto dims : {&ShapeChoices::dims, &ShapeChoices::maxDims})
        std::erase_if(shapes.*dims, [&](const auto& dim) {
            return !resolveInputShapes(edited, {.dims = {dim}});
        });
    return shapes;
}

} // namespace arenascope
