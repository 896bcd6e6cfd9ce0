#include "engine/insight/outline/main_path.h"

#include <set>

namespace arenascope {
namespace {

std::vector<SourceId> depthFirstOrder(const Connections& connections, std::span<const Role> roles) {
    std::vector<std::pair<int, int>> depths(connections.count()); // In layers, and then in nodes.
    for (const SourceId id : connections.order()) {
        for (const Connections::Feed& feed : connections.feedsOf(id))
            depths[id] = std::max(depths[id], depths[feed.from]);
        depths[id].first += hasWeights(roles[id]) ? 1 : 0;
        ++depths[id].second;
    }
    std::vector<std::pair<SourceId, bool>> stack; // With whether its feeders are done.
    const auto pushDeepestLast = [&](std::vector<SourceId> ids) {
        std::ranges::sort(ids, {}, [&](SourceId id) { return std::pair(depths[id], -id); });
        for (const SourceId id : ids)
            if (connections.isNode(id) && !connections.isWeight(id))
                stack.emplace_back(id, false);
    };
    pushDeepestLast({connections.order().begin(), connections.order().end()});
    std::vector<SourceId> order;
    for (std::vector<bool> seen(connections.count()); !stack.empty();) {
        const auto [id, isReady] = stack.back();
        stack.pop_back();
        if (isReady)
            order.push_back(id);
        if (seen[id])
            continue;
        seen[id] = true;
        stack.emplace_back(id, true);
        std::vector<SourceId> feeders(connections.feedsOf(id).size());
        std::ranges::transform(connections.feedsOf(id), feeders.begin(), &Connections::Feed::from);
        pushDeepestLast(std::move(feeders));
    }
    return order;
}

} // namespace

MainPath::MainPath(const Inspection& inspection, const Connections& connections,
                   const Carriers& carriers) {
    std::vector<Role> roles(inspection.nodes.size());
    for (const SourceId id : connections.order())
        if (carriers[id] == id)
            roles[id] = roleOf(inspection.model->graph.nodes[id], inspection.nodes[id]);
    order = depthFirstOrder(connections, roles);

    std::vector<std::optional<int>> trunkSteps(connections.count());
    bool hasLayer = false;
    for (int end = 1; const SourceId id : order) {
        Step step{id, roles[id], end++};
        if (carriers[id] != id)
            continue;
        for (const Connections::Feed& feed : connections.feedsOf(id))
            if (const std::optional<int> from = carriers[feed.from]; from && trunkSteps[*from])
                step.feeders.push_back(*trunkSteps[*from]);
        step.isOnTrunk = !hasLayer || !step.feeders.empty();
        hasLayer = hasLayer || hasWeights(step.role);
        if (step.isOnTrunk)
            trunkSteps[id] = static_cast<int>(steps.size());
        steps.push_back(std::move(step));
    }
}

int MainPath::positionOf(int step) const {
    return step == std::ssize(steps) ? static_cast<int>(order.size())
           : step == 0               ? 0
                                     : steps[step - 1].end;
}

std::optional<int> MainPath::forkOf(int join) const {
    constexpr int kLongestBlock = 300;
    std::set<int> open(steps[join].feeders.begin(), steps[join].feeders.end());
    if (open.size() < 2)
        return std::nullopt;
    while (open.size() > 1 && join - *open.begin() <= kLongestBlock) {
        const std::vector<int>& feeders = steps[open.extract(*open.rbegin()).value()].feeders;
        open.insert(feeders.begin(), feeders.end());
    }
    return open.size() == 1 ? std::optional(*open.begin()) : std::nullopt;
}

} // namespace arenascope
