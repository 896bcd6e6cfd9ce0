#include "widgets/layout/layered_graph.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <numeric>

namespace arenascope::layout {
namespace {

using Adjacency = std::vector<std::vector<int>>;

/// Trunks get this many vertices for each node and edge. The longest ones beyond that run beside
/// the drawing, which is what bounds the work on any graph.
constexpr std::int64_t kTrunkVerticesPerItem = 16;

/// Each node's place in an order in which only the edges that close cycles point backwards.
std::vector<int> depthFirstPlaces(int count, std::span<const Edge> edges) {
    Adjacency targets(count);
    for (const Edge& edge : edges)
        targets[edge.from].push_back(edge.to);

    std::vector<int> places(count);
    std::vector<bool> seen(count);
    std::vector<std::pair<int, std::size_t>> stack;
    int unplaced = count;
    for (int root = 0; root < count; ++root) {
        if (seen[root])
            continue;
        seen[root] = true;
        stack.emplace_back(root, 0);
        while (!stack.empty()) {
            auto& [node, next] = stack.back();
            if (next == targets[node].size()) {
                places[node] = --unplaced;
                stack.pop_back();
            } else if (const int target = targets[node][next++]; !seen[target]) {
                seen[target] = true;
                stack.emplace_back(target, 0);
            }
        }
    }
    return places;
}

Adjacency acyclicTargets(std::span<const Edge> edges, const std::vector<int>& places) {
    Adjacency targets(places.size());
    for (const Edge& edge : edges) {
        if (places[edge.from] < places[edge.to])
            targets[edge.from].push_back(edge.to);
        else if (edge.from != edge.to)
            targets[edge.to].push_back(edge.from);
    }
    for (auto& list : targets) {
        std::ranges::sort(list);
        list.erase(std::ranges::unique(list).begin(), list.end());
    }
    return targets;
}

std::vector<int> rankNodes(const Adjacency& targets, const std::vector<int>& places) {
    std::vector<int> order(places.size());
    for (int node = 0; node < std::ssize(places); ++node)
        order[places[node]] = node;

    std::vector<int> ranks(order.size());
    std::vector<int> roots(order.size()); // Where the longest path to each node starts.
    std::iota(roots.begin(), roots.end(), 0);
    for (const int node : order) {
        for (const int target : targets[node]) {
            if (ranks[node] >= ranks[target]) {
                ranks[target] = ranks[node] + 1;
                roots[target] = roots[node];
            }
        }
    }
    // A node is anchored if it follows the start of the longest path of all.
    std::vector<bool> anchored(order.size());
    if (!order.empty())
        anchored[roots[std::ranges::max_element(ranks) - ranks.begin()]] = true;
    for (const int node : order)
        for (const int target : targets[node])
            anchored[target] = anchored[target] || anchored[node];
    // The others, such as the preparation of a weight, sink to just above their first reader.
    std::ranges::reverse(order);
    for (const int node : order) {
        if (anchored[node] || targets[node].empty())
            continue;
        int nearest = std::numeric_limits<int>::max();
        for (const int target : targets[node])
            nearest = std::min(nearest, ranks[target]);
        ranks[node] = nearest - 1;
    }
    return ranks;
}

void link(LayeredGraph& graph, int upper, int lower) {
    graph.vertices[upper].below.push_back(lower);
    graph.vertices[lower].above.push_back(upper);
}

void addTrunk(LayeredGraph& graph, int node) {
    graph.trunks[node] = static_cast<int>(graph.vertices.size());
    int previous = node;
    for (int layer = graph.vertices[node].layer + 1; layer < graph.reach[node]; ++layer) {
        const int vertex = static_cast<int>(graph.vertices.size());
        graph.vertices.push_back({.layer = layer, .onTrunk = true});
        link(graph, previous, vertex);
        if (previous != node) {
            graph.vertices[previous].trunkBelow = vertex;
            graph.vertices[vertex].trunkAbove = previous;
        }
        previous = vertex;
    }
}

void addTrunks(LayeredGraph& graph, std::int64_t budget) {
    const auto length = [&](int node) {
        return graph.reach[node] - graph.vertices[node].layer - 1;
    };
    std::vector<int> nodes(graph.reach.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    std::ranges::sort(nodes, {}, [&](int node) { return std::pair(length(node), node); });
    for (const int node : nodes) {
        if (length(node) <= 0)
            continue;
        budget -= length(node);
        if (budget < 0)
            return;
        addTrunk(graph, node);
    }
}

} // namespace

LayeredGraph assignLayers(std::span<const Size> nodes, std::span<const Edge> edges) {
    const int count = static_cast<int>(nodes.size());
    const std::vector<int> places = depthFirstPlaces(count, edges);
    const Adjacency targets = acyclicTargets(edges, places);
    const std::vector<int> ranks = rankNodes(targets, places);

    LayeredGraph graph{.trunks = std::vector<int>(count, kNone), .reach = ranks};
    for (int node = 0; node < count; ++node) {
        graph.vertices.push_back({.layer = ranks[node], .width = nodes[node].width});
        for (const int target : targets[node])
            graph.reach[node] = std::max(graph.reach[node], ranks[target]);
    }
    addTrunks(graph, kTrunkVerticesPerItem * (count + std::ssize(edges)));

    for (int node = 0; node < count; ++node) {
        for (const int target : targets[node]) {
            const int passed = ranks[target] - ranks[node] - 1;
            if (passed == 0)
                link(graph, node, target);
            else if (graph.trunks[node] != kNone)
                link(graph, graph.trunks[node] + passed - 1, target);
        }
    }

    graph.layers.resize(count == 0 ? 0 : std::ranges::max(ranks) + 1);
    for (int index = 0; index < std::ssize(graph.vertices); ++index) {
        Vertex& vertex = graph.vertices[index];
        vertex.position = static_cast<int>(graph.layers[vertex.layer].size());
        graph.layers[vertex.layer].push_back(index);
    }
    return graph;
}

void markMainPath(LayeredGraph& graph) {
    // The nodes that a path reaches through every layer above them, each with the one before it.
    std::vector<int> previous(graph.vertices.size(), kNone);
    const auto isReached = [&](int v) {
        return graph.vertices[v].layer == 0 || previous[v] != kNone;
    };
    for (const std::vector<int>& layer : graph.layers) {
        for (const int index : layer) {
            const Vertex& vertex = graph.vertices[index];
            if (const auto found = std::ranges::find_if(vertex.above, isReached);
                !vertex.onTrunk && found != vertex.above.end())
                previous[index] = *found;
        }
    }
    if (graph.layers.empty())
        return;
    const std::vector<int>& ends = graph.layers.back();
    for (int vertex = ends[(ends.size() - 1) / 2]; vertex != kNone; vertex = previous[vertex])
        graph.vertices[vertex].onMainPath = true;
}

} // namespace arenascope::layout
