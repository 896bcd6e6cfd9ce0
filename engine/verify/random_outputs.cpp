#include "engine/verify/random_outputs.h"

#include "engine/graph/node_order.h"
#include "engine/verify/nested_nodes.h"

#include <unordered_map>

namespace arenascope {
namespace {

/// Whether the tensor is a weight or a Constant node's, with one element that is 0.
bool isConstantZero(const WrittenGraph& graph, const std::string& name) {
    const auto weight = graph.weights.find(name);
    const Constant* constant = weight != graph.weights.end() ? &weight->second : nullptr;
    for (const WrittenNode& node : graph.nodes)
        if (node.op == "Constant" && node.outputs == std::vector{name} &&
            node.attributes.contains("value"))
            constant = std::get_if<Constant>(&node.attributes.at("value"));
    if (constant == nullptr || constant->elements() != 1)
        return false;
    const Result<Tensor> tensor = constant->read();
    return tensor && tensor->numberAt(0) == 0;
}

bool drawsRandomNumbers(const WrittenGraph& graph, const WrittenNode& node) {
    if (node.op == "Dropout") // Its inputs are the data, the ratio and whether it trains.
        return node.inputs.size() == 3 && !node.inputs[2].empty() &&
               !isConstantZero(graph, node.inputs[2]) && !isConstantZero(graph, node.inputs[1]);
    constexpr auto kRandom = std::to_array<std::string_view>(
        {"Bernoulli", "Multinomial", "RandomNormal", "RandomNormalLike", "RandomUniform",
         "RandomUniformLike", "Sampling"});
    return std::ranges::count(kRandom, node.op) != 0;
}

} // namespace

std::vector<std::optional<Message>> randomOutputs(const Model& model) {
    const WrittenGraph& graph = model.graph;
    std::unordered_map<std::string, const WrittenNode*> causes;
    for (const SourceId id : orderNodes(graph).sorted) {
        const WrittenNode& node = graph.nodes[id];
        const WrittenNode* cause = findWithin(model, node, drawsRandomNumbers);
        if (cause == nullptr && node.op != "Shape" && node.op != "Size")
            for (const std::string& name : tensorsRead(node))
                if (const auto found = causes.find(name); found != causes.end())
                    cause = found->second;
        for (const std::string& name : node.outputs)
            if (cause != nullptr && !name.empty())
                causes.emplace(name, cause);
    }
    std::vector<std::optional<Message>> reasons(graph.outputs.size());
    for (std::size_t i = 0; i < reasons.size(); ++i)
        if (const auto found = causes.find(graph.outputs[i].name); found != causes.end())
            reasons[i] = Message("the output {} is not checked, since node {} ({}) draws random "
                                 "numbers",
                                 found->first, found->second->name, found->second->op);
    return reasons;
}

} // namespace arenascope
