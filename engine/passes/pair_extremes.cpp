#include "engine/graph/ops/extremes.h"
#include "engine/graph/ops/reduction.h"
#include "engine/passes/quantize.h"

#include <unordered_map>

namespace arenascope {
namespace {

bool findsExtreme(const Graph& graph, const Node& node) {
    using enum ops::Reduce::Kind;
    const auto* reduce = node.op.as<ops::Reduce>();
    if (reduce == nullptr || (reduce->kind != Min && reduce->kind != Max))
        return false;
    const TensorType& input = graph.type(node.input(0));
    return input.dtype == DataType::Float32 && input.elements().bounds().low > 0 &&
           graph.type(node.output()).elements() == 1 && node.requirements.empty();
}

} // namespace

void pairExtremes(Graph& graph) {
    std::unordered_map<ValueId, std::size_t> unpaired; // By the tensor that each node reads.
    for (Node& node : std::exchange(graph.nodes, {})) {
        if (!findsExtreme(graph, node)) {
            graph.nodes.push_back(std::move(node));
            continue;
        }
        const ops::Reduce::Kind kind = node.op.as<ops::Reduce>()->kind;
        const auto [entry, isFirst] = unpaired.emplace(node.input(0), graph.nodes.size());
        if (isFirst || graph.nodes[entry->second].op.as<ops::Reduce>()->kind == kind) {
            graph.nodes.push_back(std::move(node));
            continue;
        }
        Node& both = graph.nodes[entry->second];
        unpaired.erase(entry);
        both.inputs.resize(1);
        both.outputs.insert(both.outputs.begin() + (kind == ops::Reduce::Kind::Max ? 1 : 0),
                            node.output());
        both.op = ops::Extremes{graph.types(both.outputs)};
        for (const SourceId source : node.sources)
            if (std::ranges::count(both.sources, source) == 0)
                both.sources.push_back(source);
    }
}

} // namespace arenascope
