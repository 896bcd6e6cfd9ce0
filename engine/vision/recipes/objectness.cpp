#include "engine/vision/recipes/objectness.h"

#include <set>

namespace arenascope {
namespace {

using Producers = std::map<std::string_view, const WrittenNode*>;

std::optional<Index> outputChannelsOf(const WrittenNode& convolution, const WrittenGraph& graph,
                                      const Producers& producers) {
    if (convolution.inputs.size() < 2)
        return std::nullopt;
    // Stored weights may pass a Cast, or a QuantizeLinear and a DequantizeLinear.
    constexpr int kMostConversions = 3;
    std::string_view name = convolution.inputs[1];
    for (int step = 0; step <= kMostConversions; ++step) {
        if (const auto stored = graph.weights.find(name);
            stored != graph.weights.end() && stored->second.shape().rank() == 4)
            return stored->second.shape()[0];
        const auto producer = producers.find(name);
        if (producer == producers.end() || producer->second->inputs.empty())
            break;
        name = producer->second->inputs.front();
    }
    return std::nullopt;
}

/// The output channels of the convolutions that reach `output` through no other.
std::set<Index> lastLayerWidths(const WrittenGraph& graph, std::string_view output) {
    Producers producers;
    for (const WrittenNode& node : graph.nodes)
        for (const std::string& name : node.outputs)
            if (!name.empty())
                producers[name] = &node;

    std::set<Index> widths;
    std::set<const WrittenNode*> seen;
    for (std::vector pending{output}; !pending.empty();) {
        const auto producer = producers.find(pending.back());
        pending.pop_back();
        if (producer == producers.end() || !seen.insert(producer->second).second)
            continue;
        if (const WrittenNode& node = *producer->second; node.op == "Conv") {
            if (const std::optional<Index> width = outputChannelsOf(node, graph, producers))
                widths.insert(*width);
        } else if (node.op != "Shape") { // A grid is laid out by the size of an earlier tensor.
            pending.insert(pending.end(), node.inputs.begin(), node.inputs.end());
        }
    }
    return widths;
}

} // namespace

std::optional<bool> hasObjectness(const ModelFacts& facts) {
    const Output& rows = facts.outputs.front();
    const auto table = rows.table();
    if (!table)
        return std::nullopt;
    const auto prototypes = facts.outputs.size() == 2 && facts.outputs[1].tensor.rank() == 4
                                ? facts.outputs[1].grid(facts.input)
                                : std::nullopt;
    const Index scores = table->columns - 4 - (prototypes ? prototypes->channels : 0);
    if (scores == 1)
        return false;
    const std::set<Index> widths = lastLayerWidths(facts.model->graph, rows.name);
    // A width of 1 alone proves nothing: the layer that averages a side's bins has it too.
    if (widths.contains(4) && widths.contains(1) && widths.contains(scores - 1))
        return true;
    return widths.contains(scores) ? std::optional(false) : std::nullopt;
}

} // namespace arenascope
