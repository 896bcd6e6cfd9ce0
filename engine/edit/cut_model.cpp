#include "engine/edit/cut_model.h"

#include "engine/graph/node_order.h"

#include <ranges>
#include <set>
#include <unordered_map>

namespace arenascope {
namespace {

/// Every tensor. A declaration is kept where there is one, since a back end may want the type.
using Declarations = std::unordered_map<std::string_view, const DeclaredTensor*>;

Declarations declarationsOf(const WrittenGraph& graph) {
    Declarations all;
    for (const auto* list : {&graph.outputs, &graph.inputs, &graph.intermediates})
        for (const DeclaredTensor& tensor : *list)
            all.emplace(tensor.name, &tensor);
    for (const auto& [name, weight] : graph.weights)
        all.emplace(name, nullptr);
    for (const WrittenNode& node : graph.nodes)
        for (const std::string& name : node.outputs)
            if (!name.empty())
                all.emplace(name, nullptr);
    return all;
}

Result<DeclaredTensor> declarationOf(const WrittenGraph& graph, const Declarations& all,
                                     const std::string& name) {
    if (const auto found = all.find(name); found != all.end())
        return found->second != nullptr ? *found->second : DeclaredTensor{name};
    if (const auto node = std::ranges::find(graph.nodes, name, &WrittenNode::name);
        node != graph.nodes.end())
        return invalid("{} is a node, not a tensor; its outputs are {}", name, node->outputs);
    return invalid("there is no tensor {}; `inspect` lists them", name);
}

} // namespace

Result<std::shared_ptr<const Model>> cutAt(const std::shared_ptr<const Model>& model,
                                           std::span<const std::string> tensors) {
    Model cut = *model;
    WrittenGraph& graph = cut.graph;
    graph.outputs.clear();
    const Declarations all = declarationsOf(model->graph);
    for (const std::string& name : tensors)
        graph.outputs.push_back(TRY(inFile(model->source, declarationOf(model->graph, all, name))));

    dropUnneeded(graph);
    cut.edited = true;
    return std::make_shared<const Model>(std::move(cut));
}

Model startedAt(Model model, std::span<const DeclaredTensor> inputs) {
    WrittenGraph& graph = model.graph;
    const std::vector<std::string> list = namesOf(inputs);
    const std::set<std::string> names(list.begin(), list.end());
    for (WrittenNode& node : graph.nodes)
        for (std::string& output : node.outputs)
            if (names.contains(output)) // The node may be needed for another.
                output += " (unused)";
    std::erase_if(graph.weights, [&](const auto& weight) { return names.contains(weight.first); });
    for (auto* declared : {&graph.inputs, &graph.intermediates, &graph.absentWeights})
        std::erase_if(*declared, [&](const auto& tensor) { return names.contains(tensor.name); });
    graph.inputs.insert(graph.inputs.end(), inputs.begin(), inputs.end());
    dropUnneeded(graph);
    model.edited = true;
    return model;
}

void dropUnneeded(WrittenGraph& graph) {
    std::unordered_set<std::string> needed;
    for (const DeclaredTensor& output : graph.outputs)
        needed.insert(output.name);
    const auto isNeeded = [&](const WrittenNode& node) {
        return std::ranges::any_of(node.outputs, [&](const std::string& name) {
            return !name.empty() && needed.contains(name);
        });
    };
    const std::vector<SourceId> order = orderNodes(graph).sorted;
    for (const SourceId id : std::views::reverse(order))
        if (isNeeded(graph.nodes[id]))
            for (std::string& name : tensorsRead(graph.nodes[id]))
                needed.insert(std::move(name));

    std::erase_if(graph.nodes, [&](const WrittenNode& node) { return !isNeeded(node); });
    std::erase_if(graph.weights,
                  [&](const auto& weight) { return !needed.contains(weight.first); });
    for (auto* list : {&graph.inputs, &graph.intermediates, &graph.absentWeights})
        std::erase_if(*list,
                      [&](const DeclaredTensor& tensor) { return !needed.contains(tensor.name); });
}

std::vector<std::string> namesOf(std::span<const DeclaredTensor> tensors) {
    std::vector<std::string> names(tensors.size());
    std::ranges::transform(tensors, names.begin(), &DeclaredTensor::name);
    return names;
}

} // namespace arenascope
