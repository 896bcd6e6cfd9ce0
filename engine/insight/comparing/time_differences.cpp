#include "engine/insight/comparing/time_differences.h"

#include "engine/insight/outline/outline.h"

#include <cmath>
#include <ranges>

namespace arenascope {
namespace {

/// For each node of the second, the node of the first that it counts with.
Counterparts standInsFor(const ConnectedGraph& first, const ConnectedGraph& second) {
    Counterparts standIns = matchNodes(first, second).inFirst;
    const Connections& connections = second.connections;
    std::fill(standIns.begin() + connections.firstInput(), standIns.end(), std::nullopt);
    for (const SourceId id : std::views::reverse(connections.order()))
        for (const int reader : connections.readersOf(id))
            standIns[id] = standIns[id] ? standIns[id] : standIns[reader];
    for (const SourceId id : connections.order()) // What was added at the end.
        for (const Connections::Feed& feed : connections.feedsOf(id))
            standIns[id] = standIns[id] ? standIns[id] : standIns[feed.from];
    return standIns;
}

/// A title alone would not tell one Conv from the next.
Message nameOfBlock(const Inspection& inspection, const Outline& overview, int index) {
    const NodeGroup& group = overview.groups()[index];
    if (!group.scope.empty())
        return {"{} ({})", group.title(), group.scope};
    const std::span<const SourceId> nodes = overview.nodesOf(index);
    const auto shown =
        std::ranges::find_if(nodes, [&](SourceId id) { return !overview.hides(id); });
    return group.kind == NodeGroup::Kind::Block
               ? group.title()
               : Message("{} ({})", group.title(), nameOf(inspection, *shown));
}

} // namespace

TimeComparison compareTimes(const ConnectedGraph& first, const OwnedTimes& firstTimes,
                            const ConnectedGraph& second, const OwnedTimes& secondTimes) {
    const Outline overview = Outline::byStructure(first.inspection, first.connections);
    TimeComparison comparison{.extraMs = std::vector<double>(first.inspection.nodes.size())};
    std::vector<TimeDifference>& blocks = comparison.blocks;
    blocks.push_back({Message("Other steps")});
    std::vector<std::size_t> places(first.inspection.nodes.size());
    for (const int group : overview.blocks()) {
        for (const SourceId id : overview.nodesOf(group))
            places[id] = blocks.size();
        blocks.push_back({.name = nameOfBlock(first.inspection, overview, group), .group = group});
    }

    for (const auto& [owner, ms] : firstTimes) {
        blocks[owner ? places[*owner] : 0].ms += ms;
        if (owner)
            comparison.extraMs[*owner] -= ms;
    }
    const Counterparts standIns = standInsFor(first, second);
    for (const auto& [owner, ms] : secondTimes) {
        const std::optional<int> node = owner ? standIns[*owner] : std::nullopt;
        blocks[node ? places[*node] : 0].otherMs += ms;
        if (node)
            comparison.extraMs[*node] += ms;
    }
    std::erase_if(blocks,
                  [](const TimeDifference& block) { return block.ms + block.otherMs == 0; });
    std::ranges::sort(blocks, std::greater(), [](const TimeDifference& block) {
        return std::abs(block.otherMs - block.ms);
    });
    return comparison;
}

} // namespace arenascope
