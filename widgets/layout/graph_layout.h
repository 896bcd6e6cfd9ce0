#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace arenascope::layout {

struct Point {
    double x = 0;
    double y = 0;
    friend bool operator==(const Point&, const Point&) = default;
};

struct Size {
    double width = 0;
    double height = 0;
    double above = 0; ///< More room that a node needs around its layer, as for a frame.
    double below = 0;
};

/// Both ends are indices of nodes.
struct Edge {
    int from = 0;
    int to = 0;
};

struct Route {
    /// From the edge's source to its target. The rectangle between two neighbouring points holds
    /// no node, so they may be joined by any curve that stays inside it.
    std::vector<Point> points;
    bool closesCycle = false; ///< Every other route runs downwards.
};

struct Drawing {
    std::vector<Point> corners; ///< Each node's top left.
    std::vector<Route> routes;  ///< One for each edge.
    Size size;
};

inline constexpr double kUsualLayerGap = 46;

/// Draws a graph in layers, from top to bottom, in near-linear time. The same graph always gives
/// the same drawing. Null if it was stopped.
std::optional<Drawing> layOut(std::span<const Size> nodes, std::span<const Edge> edges,
                              const std::stop_token& stop = {}, double layerGap = kUsualLayerGap);

} // namespace arenascope::layout
