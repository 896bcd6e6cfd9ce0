#include "engine/compile/assign_backends.h"

#include "engine/backends/hand_over.h"
#include "engine/graph/lowering.h"
#include "engine/passes/partition.h"

namespace arenascope {
namespace {

Result<std::vector<int>> chooseOwners(const Backends& backends, Graph& graph,
                                      const FallbackListener& onFallback) {
    std::vector<int> owners;
    std::vector<Problem> refusals;
    for (const Node& node : graph.nodes) {
        const Status first = atNode(node.name, backends.front()->supports(graph, node));
        const auto taker =
            first ? backends.begin()
                  : std::find_if(backends.begin() + 1, backends.end(), [&](const auto& backend) {
                        return backend->supports(graph, node).has_value();
                    });
        owners.push_back(static_cast<int>(taker - backends.begin()));
        if (taker == backends.end()) {
            refusals.push_back({{}, first.error()});
        } else if (!first) {
            const HandOver* handOver = (*taker)->handOver();
            const Message* unlowered = handOver != nullptr ? handOver->reasonFor(node) : nullptr;
            const Message& reason = unlowered != nullptr ? *unlowered : first.error().message;
            graph.record(node, reason);
            onFallback(node, **taker, reason);
        }
    }
    if (!refusals.empty())
        return Failure(combined(refusals));
    return owners;
}

} // namespace

Result<std::vector<Step>> prepareOn(const Backends& backends, Graph& graph,
                                    const PrepareContext& context,
                                    const FallbackListener& onFallback) {
    std::vector<int> owners = TRY(chooseOwners(backends, graph, onFallback));
    std::vector<std::string> memories;
    for (const auto& backend : backends)
        memories.push_back(backend->memory());
    insertCopies(graph, owners, memories);
    groupByOwner(graph, owners);

    std::vector<Step> steps;
    const auto allNodes = static_cast<float>(graph.nodes.size());
    float preparedNodes = 0;
    for (Partition& partition : cutIntoPartitions(graph, owners)) {
        const auto ownNodes = static_cast<float>(partition.nodes.size());
        PrepareContext own = context;
        own.report = [&](float done) {
            return context.report((preparedNodes + done * ownNodes) / allNodes);
        };
        // Each partition borrows all the values, so that ids mean the same in every step.
        Graph part{.values = std::move(graph.values),
                   .nodes = std::move(partition.nodes),
                   .inputs = std::move(partition.inputs),
                   .outputs = std::move(partition.outputs),
                   .decisions = std::move(graph.decisions)};
        std::ranges::move(TRY(backends[partition.owner]->prepare(part, own)),
                          std::back_inserter(steps));
        graph.values = std::move(part.values);
        graph.decisions = std::move(part.decisions);
        preparedNodes += ownNodes;
    }
    return steps;
}

} // namespace arenascope
