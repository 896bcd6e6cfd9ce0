#include "engine/load/least_sizes.h"

#include <ranges>

namespace arenascope {

std::vector<const Requirement*> requirementsOfUsedNodes(const Graph& graph,
                                                        std::span<const ValueId> outputs) {
    std::vector<bool> used(graph.values.size());
    const auto markUsed = [&](std::span<const ValueId> values) {
        for (const ValueId value : values)
            if (value != kAbsent)
                used[value] = true;
    };
    markUsed(outputs);
    std::vector<const Requirement*> found;
    for (const Node& node : std::views::reverse(graph.nodes)) {
        if (std::ranges::none_of(node.outputs,
                                 [&](ValueId id) { return id != kAbsent && used[id]; }))
            continue;
        markUsed(node.inputs);
        for (const Requirement& requirement : node.requirements)
            found.push_back(&requirement);
    }
    return found;
}

std::map<std::string, Index> leastSizes(const Graph& graph, std::span<const ValueId> outputs,
                                        std::span<const Symbol> symbols) {
    constexpr Index kFarthestTried = 1 << 14;
    std::vector<const Requirement*> minima = requirementsOfUsedNodes(graph, outputs);
    std::erase_if(minima,
                  [](const Requirement* one) { return one->relation != Relation::AtLeast; });
    std::map<std::string, Index> least;
    std::vector<Index> sizes(symbols.size());
    for (const Symbol& symbol : symbols) {
        const auto isInputSize = [&](ValueId input) {
            return std::ranges::count(graph.type(input).shape, Dim(symbol)) != 0;
        };
        if (std::ranges::none_of(graph.inputs, isInputSize))
            continue;
        Index& size = sizes[symbol.id] = symbol.range.low;
        const Index farthest = std::min(symbol.range.high, kFarthestTried);
        for (const Requirement* minimum : minima) {
            const auto isOtherSymbol = [&](const Symbol& other) {
                return other.id != symbol.id &&
                       (minimum->actual.dependsOn(other.id) || minimum->wanted.dependsOn(other.id));
            };
            if (std::ranges::none_of(symbols, isOtherSymbol))
                while (size <= farthest && !minimum->check(sizes))
                    ++size;
        }
        // If no size works, the run says why.
        if (size > symbol.range.low && size <= farthest)
            least[symbol.name] = size;
    }
    return least;
}

} // namespace arenascope
