#include "engine/formats/mxnet/training.h"

#include <ranges>
#include <set>

namespace arenascope::mxnet {
namespace {

/// Their second input is a label, which only their gradient reads.
constexpr auto kLossHeads = std::to_array<std::string_view>(
    {"SoftmaxOutput", "Softmax", "LinearRegressionOutput", "LogisticRegressionOutput",
     "MAERegressionOutput", "SVMOutput"});

/// The variables that are named as labels, and all that is computed from them.
std::set<std::string> labelledTensors(const SymbolFile& symbol) {
    std::set<std::string> labelled;
    for (const Variable& variable : symbol.variables)
        if (variable.name == "label" || variable.name.ends_with("_label"))
            labelled.insert(variable.name);
    for (const WrittenNode& node : symbol.graph.nodes)
        if (std::ranges::any_of(node.inputs, [&](auto& name) { return labelled.contains(name); }))
            for (const std::string& output : node.outputs)
                if (!output.empty())
                    labelled.insert(output);
    return labelled;
}

void dropUnused(SymbolFile& symbol) {
    std::set<std::string> used;
    for (const DeclaredTensor& output : symbol.graph.outputs)
        used.insert(output.name);
    const auto isUnused = [&](const WrittenNode& node) {
        return std::ranges::none_of(
            node.outputs, [&](auto& name) { return !name.empty() && used.contains(name); });
    };
    for (const WrittenNode& node : std::views::reverse(symbol.graph.nodes))
        if (!isUnused(node))
            used.insert(node.inputs.begin(), node.inputs.end());
    std::erase_if(symbol.graph.nodes, isUnused);
    std::erase_if(symbol.variables,
                  [&](const Variable& variable) { return !used.contains(variable.name); });
}

} // namespace

std::vector<std::string> dropTraining(SymbolFile& symbol) {
    for (WrittenNode& node : symbol.graph.nodes)
        if (std::ranges::count(kLossHeads, node.op) != 0 && node.inputs.size() == 2)
            node.inputs.pop_back();

    const std::set<std::string> labelled = labelledTensors(symbol);
    const auto needsLabel = [&](const DeclaredTensor& output) {
        return labelled.contains(output.name);
    };
    std::vector<std::string> dropped;
    std::vector<DeclaredTensor>& outputs = symbol.graph.outputs;
    if (!std::ranges::all_of(outputs, needsLabel)) { // Otherwise the label is a true input.
        for (const DeclaredTensor& output : outputs)
            if (needsLabel(output))
                dropped.push_back(output.name);
        std::erase_if(outputs, needsLabel);
    }
    dropUnused(symbol);
    return dropped;
}

} // namespace arenascope::mxnet
