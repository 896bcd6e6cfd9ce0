#pragma once

#include "widgets/graph_scene.h"

class QPainter;

namespace arenascope {

/// What colours a node and is written in its corner, without moving it.
struct NodeNote {
    QString text;
    double heat = 0;           ///< From 0 to 1, where 1 is the costliest node.
    std::optional<int> series; ///< One of the theme's colours, in place of heat.
};

struct GraphMarks {
    std::optional<int> selected;             ///< An id.
    std::unordered_map<int, NodeNote> notes; ///< By id.
    /// These two are by position, or empty. What is not traced fades.
    std::vector<bool> found;
    std::vector<bool> traced;

    bool isFound(int position) const { return !found.empty() && found[position]; }
    bool isFaded(int position) const { return !traced.empty() && !traced[position]; }
};

QColor stripeColour(GraphNode::Kind kind, const NodeNote& note);

/// Draws the part of `scene` inside `visible`, in the scene's coordinates, with as much detail as
/// the painter's scale lets one read.
void paintGraph(QPainter& painter, const GraphScene& scene, const GraphMarks& marks,
                const QRectF& visible);

} // namespace arenascope
