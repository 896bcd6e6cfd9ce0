#include "widgets/layout/layered_graph.h"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace arenascope::layout {
namespace {

constexpr int kMostSweeps = 9;

void numberPositions(LayeredGraph& graph, const std::vector<int>& layer) {
    for (int position = 0; position < std::ssize(layer); ++position)
        graph.vertices[layer[position]].position = position;
}

/// A trunk follows itself alone, so trunks keep their order from one layer to the next.
double barycentre(const LayeredGraph& graph, const Vertex& vertex, Sweep sweep) {
    if (const int trunk = trunkBehind(vertex, sweep); trunk != kNone)
        return graph.vertices[trunk].position;
    double sum = 0;
    for (const int neighbour : behind(vertex, sweep))
        sum += graph.vertices[neighbour].position;
    return sum / static_cast<double>(behind(vertex, sweep).size());
}

/// A vertex with no neighbour behind it keeps its place.
void sortLayer(LayeredGraph& graph, std::vector<int>& layer, Sweep sweep) {
    std::vector<std::pair<double, int>> movable;
    for (const int vertex : layer) {
        if (!behind(graph.vertices[vertex], sweep).empty())
            movable.emplace_back(barycentre(graph, graph.vertices[vertex], sweep), vertex);
    }
    std::ranges::sort(movable, {}, [&](const auto& entry) {
        return std::pair(entry.first, graph.vertices[entry.second].position);
    });
    auto next = movable.begin();
    for (int& vertex : layer) {
        if (!behind(graph.vertices[vertex], sweep).empty())
            vertex = (next++)->second;
    }
    numberPositions(graph, layer);
}

/// Counts inversions with a Fenwick tree.
std::int64_t crossingsAbove(const LayeredGraph& graph, std::size_t layer) {
    const int width = static_cast<int>(graph.layers[layer - 1].size());
    std::vector<int> tree(width + 1);
    const auto fromRight = [&](int vertex) { return width - graph.vertices[vertex].position; };
    std::int64_t crossings = 0;
    for (const int vertex : graph.layers[layer]) {
        for (const int upper : graph.vertices[vertex].above) {
            for (int i = fromRight(upper) - 1; i > 0; i -= i & -i)
                crossings += tree[i];
        }
        for (const int upper : graph.vertices[vertex].above) {
            for (int i = fromRight(upper); i <= width; i += i & -i)
                ++tree[i];
        }
    }
    return crossings;
}

} // namespace

void orderLayers(LayeredGraph& graph, const std::stop_token& stop) {
    const std::size_t count = graph.layers.size();
    auto best = graph.layers;
    auto fewest = std::numeric_limits<std::int64_t>::max();
    Sweep sweep = Sweep::Down;
    for (int round = 0; round < kMostSweeps && fewest > 0 && !stop.stop_requested(); ++round) {
        for (std::size_t i = 1; i < count; ++i)
            sortLayer(graph, graph.layers[sweep == Sweep::Down ? i : count - 1 - i], sweep);
        std::int64_t crossings = 0;
        for (std::size_t layer = 1; layer < count; ++layer)
            crossings += crossingsAbove(graph, layer);
        if (crossings < fewest) {
            fewest = crossings;
            best = graph.layers;
        }
        sweep = opposite(sweep);
    }
    graph.layers = std::move(best);
    for (const auto& layer : graph.layers)
        numberPositions(graph, layer);
}

} // namespace arenascope::layout
