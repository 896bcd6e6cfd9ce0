#pragma once

#include "widgets/layout/graph_layout.h"

namespace arenascope::layout {

inline constexpr int kNone = -1;

/// A node, or the place in a layer where a trunk passes. A trunk is the vertical line that all the
/// long edges of one node share, which keeps a tensor that is read in every block cheap and tidy.
struct Vertex {
    int layer = 0;
    int position = 0; ///< In its layer, from the left.
    double width = 0;
    bool onTrunk = false;
    std::vector<int> above; ///< Its neighbours in the layer before.
    std::vector<int> below;
    int trunkAbove = kNone; ///< The neighbour that continues the same trunk.
    int trunkBelow = kNone;
    bool onMainPath = false; ///< The longest, which has a node in every layer.
};

enum class Sweep { Down, Up };

/// A graph whose every link joins neighbouring layers. The nodes come first among the vertices.
struct LayeredGraph {
    std::vector<Vertex> vertices;
    std::vector<std::vector<int>> layers;
    /// By node: the first vertex of its trunk, if it has one inside the drawing.
    std::vector<int> trunks;
    /// By node: the layer of its furthest target.
    std::vector<int> reach;
};

/// The neighbours in the layer that a sweep has just left.
inline const std::vector<int>& behind(const Vertex& vertex, Sweep sweep) {
    return sweep == Sweep::Down ? vertex.above : vertex.below;
}
inline int trunkBehind(const Vertex& vertex, Sweep sweep) {
    return sweep == Sweep::Down ? vertex.trunkAbove : vertex.trunkBelow;
}
inline Sweep opposite(Sweep sweep) {
    return sweep == Sweep::Down ? Sweep::Up : Sweep::Down;
}

/// Puts each node in a layer. An edge that closes a cycle is laid out as if it were reversed.
LayeredGraph assignLayers(std::span<const Size> nodes, std::span<const Edge> edges);

/// Orders each layer for few crossings. Trunks never cross one another.
void orderLayers(LayeredGraph& graph, const std::stop_token& stop);

/// Of the longest paths, the one that ends in the middle of the last layer.
void markMainPath(LayeredGraph& graph);

/// The centre of each vertex, by the method of Brandes and Köpf. Every trunk comes out straight,
/// and so does the main path wherever no trunk crosses it.
std::vector<double> placeHorizontally(const LayeredGraph& graph);

} // namespace arenascope::layout
