#include "engine/insight/bodies.h"

#include "engine/graph/function_body.h"
#include "engine/graph/node_order.h"

namespace arenascope {
namespace {

using Subgraph = std::shared_ptr<const WrittenGraph>;

DeclaredTensor declared(std::string name, const TensorSummary& tensor) {
    DeclaredTensor result{std::move(name), tensor.dtype};
    if (!tensor.shape)
        return result;
    for (result.shape.emplace(); const std::optional<Dim>& extent : *tensor.shape)
        result.shape->push_back(toDeclared(extent));
    return result;
}

class BodyBuilder {
public:
    BodyBuilder(const Inspection& around, const Connections& connections, const WrittenNode& node)
        : around_(around), connections_(connections), node_(node) {}

    WrittenGraph ofFunction(const WrittenFunction& function) const {
        std::vector<bool> given;
        given.reserve(node_.inputs.size());
        for (const std::string& input : node_.inputs)
            given.push_back(!input.empty());
        WrittenGraph body = bodyForCall(function, node_.attributes, given);
        const std::vector<DeclaredTensor> parameters = std::exchange(body.inputs, {});
        for (std::size_t i = 0; i < std::min(parameters.size(), given.size()); ++i)
            if (given[i])
                bringIn(body, parameters[i].name, node_.inputs[i]);
        return body;
    }

    WrittenGraph ofSubgraph(const Subgraph& subgraph) const {
        WrittenGraph body = *subgraph;
        // A loop's body starts with its count and its condition, and often declares no types.
        for (std::size_t i = 0; node_.op == "Loop" && i < body.inputs.size(); ++i) {
            DeclaredTensor& input = body.inputs[i];
            if (i < 2)
                input = {input.name, i == 0 ? DataType::Int64 : DataType::Bool,
                         input.shape.value_or(std::vector<DeclaredDim>())};
            else if (!input.shape && i < node_.inputs.size())
                input = declared(input.name, summaryOf(node_.inputs[i]));
        }
        for (const std::string& captured : tensorsRead(WrittenNode{.attributes = {{"", subgraph}}}))
            bringIn(body, captured, captured);
        return body;
    }

private:
    TensorSummary summaryOf(const std::string& tensor) const {
        const auto& weights = around_.model->graph.weights;
        if (const auto weight = weights.find(tensor); weight != weights.end())
            return TensorSummary::of(tensor, weight->second);
        const auto source = connections_.sourceOf(tensor);
        return source ? *source->tensor : TensorSummary{tensor};
    }

    void bringIn(WrittenGraph& body, const std::string& inner, const std::string& outer) const {
        if (const TensorSummary tensor = summaryOf(outer); tensor.elements)
            body.weights.emplace(inner, *tensor.elements);
        else
            body.inputs.push_back(declared(inner, tensor));
    }

    const Inspection& around_;
    const Connections& connections_;
    const WrittenNode& node_;
};

} // namespace

std::vector<std::string> bodyNames(const Model& model, const WrittenNode& node) {
    if (std::string name = qualifiedName(node.domain, node.op); model.functions.contains(name))
        return {std::move(name)};
    std::vector<std::string> names;
    for (const auto& [name, attribute] : node.attributes)
        if (std::holds_alternative<Subgraph>(attribute))
            names.push_back(name);
    return names;
}

std::shared_ptr<const Model> bodyOf(const Inspection& around, const Connections& connections,
                                    SourceId node, const std::string& name) {
    const Model& model = *around.model;
    const WrittenNode& written = model.graph.nodes[node];
    const BodyBuilder builder(around, connections, written);
    const auto function = model.functions.find(qualifiedName(written.domain, written.op));
    return std::make_shared<const Model>(
        Model{.source = model.source,
              .format = model.format,
              .producer = model.producer,
              .opsets = model.opsets,
              .graph = function != model.functions.end()
                           ? builder.ofFunction(function->second)
                           : builder.ofSubgraph(std::get<Subgraph>(written.attributes.at(name))),
              .functions = model.functions,
              .dialect = model.dialect,
              .edited = true,
              .untrained = model.untrained});
}

} // namespace arenascope
