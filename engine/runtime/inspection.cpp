#include "engine/runtime/inspection.h"

#include "engine/backends/cpu/cpu_backend.h"
#include "engine/graph/lowering.h"

#include <set>

namespace arenascope {
namespace {

/// Lowers a model with its open dimensions as symbols, and reads the result back in its own terms.
class Inspector {
public:
    Inspector(std::shared_ptr<const Model> model, const InputShapes& shapes)
        : builder_(symbols_, cpu::evaluateOnCpu), lowering_(*model->dialect, builder_),
          written_(model->graph) {
        result_.model = std::move(model);
        for (const auto* list : {&written_.inputs, &written_.outputs, &written_.intermediates})
            for (const DeclaredTensor& tensor : *list)
                declared_.emplace(tensor.name, &tensor);
        for (const DeclaredTensor& weight : written_.absentWeights)
            absent_.insert(weight.name);
        lowering_.run(written_, addInputs(shapes));
    }

    Inspection summarize() && {
        for (const DeclaredTensor& input : written_.inputs)
            result_.inputs.push_back(summary(input.name));
        for (const DeclaredTensor& output : written_.outputs)
            result_.outputs.push_back(summary(output.name));
        for (const WrittenNode& node : written_.nodes)
            result_.nodes.push_back(summary(node));
        for (const auto& [name, weight] : written_.weights)
            countParameters(name);
        for (const DeclaredTensor& weight : written_.absentWeights)
            countParameters(weight.name);
        countMacs();
        result_.symbols = symbols_.symbols();

        for (const Problem& problem : lowering_.problems()) {
            result_.problems.push_back(problem.error);
            if (problem.node)
                result_.nodes[*problem.node].problem = problem.error;
        }
        std::set<std::string> reported;
        for (const Error& missing : result_.model->missing)
            if (reported.insert(missing.text()).second)
                result_.problems.push_back(missing);
        return std::move(result_);
    }

private:
    std::vector<ValueId> addInputs(const InputShapes& shapes) {
        std::map<std::string, Dim> open;
        const auto dimOf = [&](const InputShapes::Extent& extent, bool isBatch) -> Dim {
            if (isBatch && shapes.chosenBatch && std::holds_alternative<std::string>(extent))
                return *shapes.chosenBatch;
            const auto* name = std::get_if<std::string>(&extent);
            if (name == nullptr)
                return std::get<Index>(extent);
            if (!open.contains(*name))
                open[*name] = symbols_.add(*name, {1, INT32_MAX});
            return open[*name];
        };
        std::vector<ValueId> inputs;
        for (std::size_t i = 0; i < written_.inputs.size(); ++i) {
            TensorType type{written_.inputs[i].dtype};
            for (const auto& extent : shapes.shapes[i].value_or(std::vector<InputShapes::Extent>()))
                type.shape.push_back(dimOf(extent, extent == shapes.batch));
            if (i == 0 && type.rank() > 0)
                batch_ = type.shape[0];
            const bool known = shapes.shapes[i] && type.dtype != DataType::Undefined;
            inputs.push_back(known ? builder_.addInput(written_.inputs[i].name, type) : kAbsent);
        }
        return inputs;
    }

    TensorSummary summary(const std::string& name) const {
        TensorSummary tensor{name};
        if (const ValueId id = lowering_.find(name); id != kAbsent) {
            const TensorType& type = builder_.type(id);
            tensor.dtype = type.dtype;
            tensor.shape.emplace(type.shape.begin(), type.shape.end());
            tensor.elements = builder_.graph().values[id].constant;
            tensor.constant = tensor.elements.has_value();
        } else if (const auto declared = declared_.find(name); declared != declared_.end()) {
            tensor.dtype = declared->second->dtype;
            if (declared->second->shape)
                tensor.shape = asDeclared(*declared->second->shape);
        }
        tensor.constant = tensor.constant || absent_.contains(name);
        return tensor;
    }

    static std::vector<std::optional<Dim>> asDeclared(const std::vector<DeclaredDim>& declared) {
        std::vector<std::optional<Dim>> shape(declared.size());
        for (std::size_t axis = 0; axis < shape.size(); ++axis) {
            if (const auto* size = std::get_if<Index>(&declared[axis]))
                shape[axis] = *size;
            else if (const auto* name = std::get_if<std::string>(&declared[axis]))
                shape[axis] = Dim(Symbol{.name = *name, .range = {1, INT32_MAX}});
        }
        return shape;
    }

    NodeSummary summary(const WrittenNode& node) {
        NodeSummary result;
        for (const std::string& name : node.inputs) {
            if (name.empty())
                continue;
            result.inputs.push_back(summary(name));
            result.parameters += parametersOf(name);
        }
        for (const std::string& name : node.outputs) {
            if (name.empty())
                continue;
            result.outputs.push_back(summary(name));
            if (node.op == "Constant") // Some exporters use them for weights.
                countParameters(name);
        }
        const auto isKnown = [&](const std::string& name) {
            return name.empty() || lowering_.find(name) != kAbsent;
        };
        if (std::ranges::all_of(node.outputs, isKnown))
            result.macs = 0;
        if (result.macs)
            result.outputBytes = bytesAtBatchOne(node.outputs);
        return result;
    }

    std::optional<Index> bytesAtBatchOne(std::span<const std::string> tensors) const {
        Dim bytes;
        for (const std::string& name : tensors)
            if (const ValueId id = lowering_.find(name); id != kAbsent)
                bytes = bytes + builder_.type(id).elements() *
                                    static_cast<Index>(byteSize(builder_.type(id).dtype));
        return atBatchOne(bytes);
    }

    /// Shapes, axes and indices are wide integers, and weights are not.
    Index parametersOf(const std::string& name) const {
        const ValueId id = lowering_.find(name);
        if (id != kAbsent && absent_.contains(name))
            return builder_.type(id).elements().constant().value_or(0);
        const Constant* constant = builder_.graph().constant(id);
        const bool isWeight = constant != nullptr && constant->type() != DataType::Int64 &&
                              constant->type() != DataType::Bool;
        return isWeight ? constant->elements() : 0;
    }

    void countParameters(const std::string& name) {
        if (__builtin_add_overflow(result_.parameters, parametersOf(name), &result_.parameters))
            result_.parameters = INT64_MAX;
    }

    /// Null if another dimension than the batch is open.
    std::optional<Index> atBatchOne(const Dim& amount) const {
        for (const Symbol& symbol : symbols_.symbols())
            if (batch_ != Dim(symbol) && amount.dependsOn(symbol.id))
                return std::nullopt;
        const std::vector<Index> ones(symbols_.symbols().size(), 1);
        const Index batch = std::max<Index>(batch_.evaluate(ones), 1);
        return amount.valid() ? std::optional(amount.evaluate(ones) / batch) : std::nullopt;
    }

    void countMacs() {
        const auto add = [](std::optional<Index>& total, std::optional<Index> more) {
            total = total && more ? (Dim(*total) + *more).constant() : std::nullopt;
        };
        const Graph& graph = builder_.graph();
        for (const Node& node : graph.nodes)
            add(result_.nodes[node.sources.front()].macs, atBatchOne(graph.macs(node)));
        result_.macs = 0;
        for (const NodeSummary& node : result_.nodes)
            add(result_.macs, node.macs);
    }

    SymbolTable symbols_;
    GraphBuilder builder_;
    Lowering lowering_;
    const WrittenGraph& written_;
    std::map<std::string_view, const DeclaredTensor*> declared_;
    std::set<std::string_view> absent_;
    Dim batch_ = 1;
    Inspection result_;
};

} // namespace

TensorSummary TensorSummary::of(std::string name, const Constant& weight) {
    return {std::move(name), weight.type(),
            std::vector<std::optional<Dim>>(weight.shape().begin(), weight.shape().end()), true,
            weight};
}

std::string TensorSummary::shapeText() const {
    if (!shape)
        return "?";
    std::string text;
    for (const std::optional<Dim>& extent : *shape)
        text += (text.empty() ? "" : "×") + (extent ? toText(SymbolicShape{*extent}) : "?");
    return shape->empty() ? "scalar" : text;
}

Result<Inspection> inspect(std::shared_ptr<const Model> model, const ShapeChoices& choices) {
    const InputShapes shapes =
        TRY(inFile(model->source, resolveInputShapes(model->graph, choices)));
    return Inspector(std::move(model), shapes).summarize();
}

} // namespace arenascope
