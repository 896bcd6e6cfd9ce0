#pragma once

#include "widgets/graph_scene.h"

class QPainter;

namespace arenascope {

/// What a run adds to a node, without moving it.
struct NodeNote {
    QString text;
    double heat = 0; ///< From 0 to 1, where 1 is the costliest node.
};

struct GraphMarks {
    std::optional<int> selected;             ///< An id.
    std::unordered_map<int, NodeNote> notes; ///< By id.
};

/// Draws the part of `scene` inside `visible`, in the scene's coordinates, with as much detail as
/// the painter's scale lets one read.
void paintGraph(QPainter& painter, const GraphScene& scene, const GraphMarks& marks,
                const QRectF& visible);

} // namespace arenascope
