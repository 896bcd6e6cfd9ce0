#include "widgets/layout/graph_layout.h"

#include "widgets/layout/layered_graph.h"

#include <queue>

#include <algorithm>
#include <cmath>

namespace arenascope::layout {
namespace {

constexpr double kLaneGap = 12;

/// Turns a layered, ordered graph into coordinates.
class Router {
public:
    Router(const LayeredGraph& graph, std::span<const Size> nodes, double gap)
        : graph_(graph), nodes_(nodes), gap_(gap), stub_(std::round(0.4 * gap)),
          x_(placeHorizontally(graph)) {
        moveToOrigin();
        stackLayers();
        placeTrunks();
    }

    Size size() const { return {width_, bottoms_.empty() ? 0 : bottoms_.back()}; }
    Point corner(int node) const { return {x_[node] - nodes_[node].width / 2, tops_[layer(node)]}; }

    Route route(const Edge& edge) const {
        if (edge.from == edge.to)
            return {loop(edge.from), true};
        if (layer(edge.from) < layer(edge.to))
            return {descend(edge.from, edge.to)};
        Route reversed{descend(edge.to, edge.from), true};
        std::ranges::reverse(reversed.points);
        return reversed;
    }

private:
    int layer(int node) const { return graph_.vertices[node].layer; }

    void moveToOrigin() {
        double left = x_.empty() ? 0 : x_.front();
        for (std::size_t v = 0; v < x_.size(); ++v)
            left = std::min(left, x_[v] - graph_.vertices[v].width / 2);
        for (std::size_t v = 0; v < x_.size(); ++v) {
            x_[v] -= left;
            width_ = std::max(width_, x_[v] + graph_.vertices[v].width / 2);
        }
    }

    void stackLayers() {
        double top = 0;
        for (const auto& vertices : graph_.layers) {
            Size most;
            for (const int vertex : vertices) {
                if (graph_.vertices[vertex].onTrunk)
                    continue;
                for (const auto part : {&Size::height, &Size::above, &Size::below})
                    most.*part = std::max(most.*part, nodes_[vertex].*part);
            }
            tops_.push_back(top + most.above);
            bottoms_.push_back(tops_.back() + most.height + most.below);
            top = bottoms_.back() + gap_;
        }
    }

    /// A trunk with no room inside the drawing takes the first free lane to its right.
    void placeTrunks() {
        trunkX_.resize(nodes_.size());
        using Lane = std::pair<int, double>; // The layer from which it is free, and its x.
        std::priority_queue<Lane, std::vector<Lane>, std::greater<>> lanes;
        for (const auto& vertices : graph_.layers) {
            for (const int node : vertices) {
                if (graph_.vertices[node].onTrunk || graph_.reach[node] <= layer(node) + 1)
                    continue;
                if (graph_.trunks[node] != kNone) {
                    trunkX_[node] = x_[graph_.trunks[node]];
                    continue;
                }
                if (!lanes.empty() && lanes.top().first <= layer(node)) {
                    trunkX_[node] = lanes.top().second;
                    lanes.pop();
                } else {
                    width_ += kLaneGap;
                    trunkX_[node] = width_;
                }
                lanes.emplace(graph_.reach[node], trunkX_[node]);
            }
        }
    }

    std::vector<Point> descend(int from, int to) const {
        std::vector<Point> points{{x_[from], tops_[layer(from)] + nodes_[from].height},
                                  {x_[from], bottoms_[layer(from)] + stub_}};
        if (layer(to) > layer(from) + 1) {
            points.push_back({trunkX_[from], tops_[layer(from) + 1]});
            points.push_back({trunkX_[from], bottoms_[layer(to) - 1] + stub_ / 2});
        }
        // Edges arrive apart, each on the side that it comes from.
        const double room = nodes_[to].width * 0.35;
        const double offset = std::clamp((points.back().x - x_[to]) * 0.3, -room, room);
        points.push_back({x_[to] + offset, tops_[layer(to)]});
        return points;
    }

    std::vector<Point> loop(int node) const {
        const auto [width, height, above, below] = nodes_[node];
        const double right = x_[node] + width / 2;
        const double upper = tops_[layer(node)] + height * 0.25;
        const double lower = upper + height * 0.5;
        return {
            {right, lower}, {right + kLaneGap, lower}, {right + kLaneGap, upper}, {right, upper}};
    }

    const LayeredGraph& graph_;
    std::span<const Size> nodes_;
    double gap_;
    double stub_;           ///< An edge leaves its node straight for this long, beside its label.
    std::vector<double> x_; ///< By vertex.
    std::vector<double> trunkX_; ///< By node.
    std::vector<double> tops_;   ///< By layer.
    std::vector<double> bottoms_;
    double width_ = 0;
};

} // namespace

std::optional<Drawing> layOut(std::span<const Size> nodes, std::span<const Edge> edges,
                              const std::stop_token& stop, double layerGap) {
    LayeredGraph graph = assignLayers(nodes, edges);
    orderLayers(graph, stop);
    if (stop.stop_requested())
        return std::nullopt;

    markMainPath(graph);
    const Router router(graph, nodes, layerGap);
    Drawing drawing{.size = router.size()};
    for (int node = 0; node < std::ssize(nodes); ++node)
        drawing.corners.push_back(router.corner(node));
    for (const Edge& edge : edges)
        drawing.routes.push_back(router.route(edge));
    return drawing;
}

} // namespace arenascope::layout
