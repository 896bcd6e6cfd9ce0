#include "widgets/layout/layered_graph.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace arenascope::layout {
namespace {

constexpr double kNodeMargin = 16;
constexpr double kTrunkMargin = 7;

/// One of the four extreme placements: blocks of vertically aligned vertices, pushed to one side.
class Alignment {
public:
    Alignment(const LayeredGraph& graph, Sweep sweep, bool mirrored)
        : graph_(graph), sweep_(sweep), mirrored_(mirrored), blocks_(graph.vertices.size()) {
        std::iota(blocks_.begin(), blocks_.end(), 0);
        const std::size_t count = graph.layers.size();
        for (std::size_t i = 1; i < count; ++i)
            alignLayer(inOrder(graph.layers[sweep == Sweep::Down ? i : count - 1 - i]));
    }

    std::vector<double> centres() const {
        const std::vector<double> ofBlocks = packBlocks();
        std::vector<double> result;
        result.reserve(blocks_.size());
        for (const int block : blocks_)
            result.push_back(mirrored_ ? -ofBlocks[block] : ofBlocks[block]);
        return result;
    }

private:
    std::vector<int> inOrder(std::vector<int> layer) const {
        if (mirrored_)
            std::ranges::reverse(layer);
        return layer;
    }
    int place(int vertex) const {
        const int position = graph_.vertices[vertex].position;
        return mirrored_ ? -position : position;
    }
    bool touchesNode(const std::vector<int>& neighbours) const {
        return std::ranges::any_of(neighbours, [&](int v) { return !graph_.vertices[v].onTrunk; });
    }

    /// Nodes prefer nodes, so that a network's main path is straight and its shortcuts go round.
    bool mayAlign(const Vertex& vertex, const Vertex& other) const {
        if (trunkBehind(other, opposite(sweep_)) != kNone || vertex.onMainPath != other.onMainPath)
            return false;
        return !vertex.onTrunk || !touchesNode(behind(other, opposite(sweep_)));
    }

    /// The one or two median neighbours, in order.
    std::vector<int> candidates(const Vertex& vertex) const {
        if (const int trunk = trunkBehind(vertex, sweep_); trunk != kNone)
            return {trunk};
        const bool nodesOnly = touchesNode(behind(vertex, sweep_));
        std::vector<int> found;
        for (const int neighbour : behind(vertex, sweep_)) {
            const Vertex& other = graph_.vertices[neighbour];
            if (!(nodesOnly && other.onTrunk) && mayAlign(vertex, other))
                found.push_back(neighbour);
        }
        if (found.empty())
            return found;
        std::ranges::sort(found, {}, [this](int v) { return place(v); });
        return {found[(found.size() - 1) / 2], found[found.size() / 2]};
    }

    void alignLayer(const std::vector<int>& layer) {
        // No alignment may cross a trunk, or the main path, that comes later in the layer.
        std::vector<int> limits(layer.size() + 1, std::numeric_limits<int>::max());
        for (std::size_t i = layer.size(); i-- > 0;) {
            const Vertex& vertex = graph_.vertices[layer[i]];
            limits[i] = limits[i + 1];
            if (vertex.onMainPath || trunkBehind(vertex, sweep_) != kNone)
                for (const int other : candidates(vertex))
                    limits[i] = std::min(limits[i], place(other));
        }
        int taken = std::numeric_limits<int>::min();
        for (std::size_t i = 0; i < layer.size(); ++i) {
            const Vertex& vertex = graph_.vertices[layer[i]];
            for (const int other : candidates(vertex)) {
                if (place(other) > taken &&
                    (place(other) < limits[i + 1] || trunkBehind(vertex, sweep_) != kNone)) {
                    blocks_[layer[i]] = blocks_[other];
                    taken = place(other);
                    break;
                }
            }
        }
    }

    double halfRoom(int index) const {
        const Vertex& vertex = graph_.vertices[index];
        return vertex.width / 2 + (vertex.onTrunk ? kTrunkMargin : kNodeMargin);
    }

    std::vector<double> packBlocks() const {
        std::vector<std::vector<std::pair<int, double>>> after(blocks_.size());
        std::vector<int> waiting(blocks_.size());
        for (const auto& unordered : graph_.layers) {
            const std::vector<int> layer = inOrder(unordered);
            for (std::size_t i = 1; i < layer.size(); ++i) {
                after[blocks_[layer[i - 1]]].emplace_back(
                    blocks_[layer[i]], halfRoom(layer[i - 1]) + halfRoom(layer[i]));
                ++waiting[blocks_[layer[i]]];
            }
        }

        std::vector<int> order;
        for (int block = 0; block < std::ssize(blocks_); ++block) {
            if (blocks_[block] == block && waiting[block] == 0)
                order.push_back(block);
        }
        std::vector<double> x(blocks_.size());
        for (std::size_t i = 0; i < order.size(); ++i) {
            for (const auto& [next, distance] : after[order[i]]) {
                x[next] = std::max(x[next], x[order[i]] + distance);
                if (--waiting[next] == 0)
                    order.push_back(next);
            }
        }
        // Close the gaps that were left behind blocks which nothing pushed.
        std::ranges::reverse(order);
        for (const int block : order) {
            double nearest = std::numeric_limits<double>::max();
            for (const auto& [next, distance] : after[block])
                nearest = std::min(nearest, x[next] - distance);
            if (!after[block].empty())
                x[block] = nearest;
        }
        return x;
    }

    const LayeredGraph& graph_;
    Sweep sweep_;
    bool mirrored_;
    std::vector<int> blocks_; ///< By vertex: the first vertex of its block.
};

} // namespace

std::vector<double> placeHorizontally(const LayeredGraph& graph) {
    std::vector<double> centres(graph.vertices.size());
    if (centres.empty())
        return centres;

    std::array<std::vector<double>, 4> extremes;
    for (std::size_t i = 0; i < extremes.size(); ++i) {
        extremes[i] = Alignment(graph, i < 2 ? Sweep::Down : Sweep::Up, i % 2 == 1).centres();
        const auto [left, right] = std::ranges::minmax(extremes[i]);
        for (double& x : extremes[i])
            x -= (left + right) / 2;
    }
    // The mean of the two medians keeps every separation that all four keep.
    for (std::size_t v = 0; v < centres.size(); ++v) {
        std::array x{extremes[0][v], extremes[1][v], extremes[2][v], extremes[3][v]};
        std::ranges::sort(x);
        centres[v] = (x[1] + x[2]) / 2;
    }
    return centres;
}

} // namespace arenascope::layout
