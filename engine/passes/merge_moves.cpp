#include "engine/graph/ops/fused.h"
#include "engine/graph/ops/movement.h"
#include "engine/passes/editor.h"
#include "engine/passes/fuse.h"
#include "engine/passes/movement_tracer.h"
#include "engine/passes/simplify.h"

namespace arenascope {

void mergeMoves(Graph& graph) {
    const MovementTracer tracer(graph, MovementTracer::Follows::MovesAlone);
    GraphEditor::forEachNode(graph, [&](GraphEditor& editor, Node& node) {
        if (node.output() == kAbsent || (!node.op.as<ops::Transpose>() &&
                                         !node.op.as<ops::Gather>() && !node.op.as<ops::Slice>()))
            return;
        const MovementTracer::Origin origin = tracer.originOf(node.output());
        if (origin.moves > 1 && origin.view.digits().size() <= kMaxRank)
            editor.replace(node, ops::Rearrange{origin.view, graph.type(node.output())},
                           {origin.source});
    });
    dropBypassedNodes(graph, Message("a later step moves these elements, in one pass"));
}

} // namespace arenascope
