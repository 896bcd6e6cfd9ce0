#include "engine/load/inspection.h"

#include "engine/graph/node_order.h"
#include "engine/graph/ops/control_flow.h"
#include "engine/load/least_sizes.h"
#include "engine/load/open_lowering.h"
#include "engine/load/parameter_count.h"

#include <set>

namespace arenascope {
namespace {

bool turnsDependOnData(const Node& node) {
    const auto within = [](const std::shared_ptr<const Graph>& body) {
        return body && std::ranges::any_of(body->nodes, turnsDependOnData);
    };
    if (const auto* loop = node.op.as<ops::Loop>())
        return !loop->takesEveryTurn || within(loop->body);
    const auto* choice = node.op.as<ops::If>();
    return choice != nullptr && std::ranges::any_of(choice->branches, within);
}

/// Leaves out what only keeps a shape from being written down while sizes or elements are open. A
/// run has them all.
std::vector<Problem> problemsOfARun(const Model& model, const InputShapes& shapes,
                                    const OpenLowering& open) {
    std::vector<Problem> problems = open.lowering.problems();
    const auto mayPass = [](const Problem& problem) {
        return problem.error.kind == ErrorKind::Unsupported ||
               problem.error.kind == ErrorKind::OverLimit;
    };
    if (std::ranges::any_of(problems, mayPass) && !open.symbols.symbols().empty()) {
        InputShapes single = shapes;
        single.chosenBatch = shapes.chosenBatch.value_or(1);
        const OpenLowering sized(model, single, shapes.usualSizes());
        std::set<std::optional<SourceId>> listed;
        // Where the usual sizes do not fit the model, a node may not have been reached.
        std::erase_if(problems, [&](const Problem& problem) {
            const auto isKnown = [&](const std::string& name) {
                return name.empty() || sized.lowering.find(name) != kAbsent;
            };
            const bool passes =
                mayPass(problem) && problem.node &&
                std::ranges::all_of(model.graph.nodes[*problem.node].outputs, isKnown);
            if (!passes)
                listed.insert(problem.node);
            return passes;
        });
        for (const Problem& revealed : sized.lowering.problems())
            if (revealed.error.kind == ErrorKind::Unsupported && !listed.contains(revealed.node))
                problems.push_back(revealed);
    }
    std::erase_if(problems, [](const Problem& problem) {
        return GraphBuilder::awaitsElements(problem.error);
    });
    return problems;
}

/// Lowers a model with its open dimensions as symbols, and reads the result back in its own terms.
class Inspector {
public:
    Inspector(std::shared_ptr<const Model> model, const InputShapes& shapes,
              const OpenLowering& open)
        : open_(open), written_(model->graph), inBodies_(model->functions) {
        result_.model = std::move(model);
        result_.inputShapes = shapes;
        for (const auto* list : {&written_.inputs, &written_.outputs, &written_.intermediates})
            for (const DeclaredTensor& tensor : *list)
                declared_.emplace(tensor.name, &tensor);
        for (const DeclaredTensor& weight : written_.absentWeights)
            absent_.insert(weight.name);
        for (std::size_t i = 0; i < open_.inputs.size() && batch_ == 1; ++i)
            if (shapes.batchAxes[i] && open_.inputs[i] != kAbsent)
                batch_ = open_.builder.type(open_.inputs[i]).shape[*shapes.batchAxes[i]];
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
        result_.symbols = open_.symbols.symbols();

        for (const Problem& problem : problemsOfARun(*result_.model, result_.inputShapes, open_)) {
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
    TensorSummary summary(const std::string& name) const {
        TensorSummary tensor{name};
        if (const ValueId id = open_.lowering.find(name); id != kAbsent) {
            const TensorType& type = open_.builder.type(id);
            tensor.dtype = type.dtype;
            tensor.shape.emplace(type.shape.begin(), type.shape.end());
            tensor.elements = open_.builder.graph().values[id].constant;
            tensor.constant = tensor.elements.has_value();
        } else if (const auto declared = declared_.find(name); declared != declared_.end()) {
            tensor.dtype = declared->second->dtype;
            if (declared->second->shape)
                tensor.shape = asDeclared(*declared->second->shape);
        }
        tensor.constant = tensor.constant || absent_.contains(name);
        if (const auto found = written_.quantization.find(name);
            found != written_.quantization.end())
            tensor.quantization = found->second;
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
        for (const std::string& name : node.inputs)
            if (!name.empty())
                result.inputs.push_back(summary(name));
        result.parameters = inBodies_.of(node);
        addParameters(result_.parameters, result.parameters);
        for (const std::string& name : tensorsRead(node))
            addParameters(result.parameters, parametersOf(name));
        for (const std::string& name : node.outputs) {
            if (name.empty())
                continue;
            result.outputs.push_back(summary(name));
            if (node.op == "Constant") // Some exporters use them for weights.
                countParameters(name);
        }
        const auto isKnown = [&](const std::string& name) {
            return name.empty() || open_.lowering.find(name) != kAbsent;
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
            if (const ValueId id = open_.lowering.find(name); id != kAbsent)
                bytes = bytes + open_.builder.type(id).elements() *
                                    static_cast<Index>(byteSize(open_.builder.type(id).dtype));
        return atBatchOne(bytes);
    }

    Index parametersOf(const std::string& name) const {
        const ValueId id = open_.lowering.find(name);
        if (id != kAbsent && absent_.contains(name))
            return open_.builder.type(id).elements().constant().value_or(0);
        const Constant* constant = open_.builder.graph().constant(id);
        return constant != nullptr ? parametersIn(*constant) : 0;
    }

    void countParameters(const std::string& name) {
        addParameters(result_.parameters, parametersOf(name));
    }

    /// Null if another dimension than the batch is open.
    std::optional<Index> atBatchOne(const Dim& amount) const {
        for (const Symbol& symbol : open_.symbols.symbols())
            if (batch_ != Dim(symbol) && amount.dependsOn(symbol.id))
                return std::nullopt;
        const std::vector<Index> ones(open_.symbols.symbols().size(), 1);
        const Index batch = std::max<Index>(batch_.evaluate(ones), 1);
        // A model that cannot run at batch 1 may have extents below 0 there.
        const Index total = amount.valid() ? amount.evaluate(ones) : -1;
        return total >= 0 ? std::optional(total / batch) : std::nullopt;
    }

    void countMacs() {
        const auto add = [](std::optional<Index>& total, std::optional<Index> more) {
            total = total && more ? (Dim(*total) + *more).constant() : std::nullopt;
        };
        const Graph& graph = open_.builder.graph();
        for (const Node& node : graph.nodes) {
            const Dim macs = graph.macs(node);
            add(result_.nodes[node.sources.front()].macs,
                macs != 0 && turnsDependOnData(node) ? std::nullopt : atBatchOne(macs));
        }
        result_.macs = 0;
        for (const NodeSummary& node : result_.nodes)
            add(result_.macs, node.macs);
    }

    const OpenLowering& open_;
    const WrittenGraph& written_;
    BodyParameters inBodies_;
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
    const InputShapes shapes = TRY(inFile(model->source, resolveInputShapes(*model, choices)));
    std::optional<OpenLowering> open(std::in_place, *model, shapes);
    auto least = leastSizes(open->builder.graph(), open->outputs, open->symbols.symbols());
    std::erase_if(
        least, [&](const auto& entry) { return shapes.batch == InputShapes::Extent(entry.first); });
    if (!least.empty())
        open.emplace(*model, shapes, std::map<std::string, Index>(), least);
    return Inspector(std::move(model), shapes, *open).summarize();
}

} // namespace arenascope
