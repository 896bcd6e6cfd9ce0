#include "app/gui/session/drawing.h"

#include "app/gui/session/box_text.h"
#include "app/gui/session/messages.h"
#include "app/gui/session/sketch.h"

namespace arenascope {
namespace {

void markChange(GraphNode& box, const NodeChange& change) {
    constexpr std::array kKinds{GraphNode::Kind::Added, GraphNode::Kind::Removed,
                                GraphNode::Kind::Changed};
    box.kind = kKinds[static_cast<std::size_t>(change.kind())];
    // A sign too, for those who cannot tell the colours apart.
    box.title.prepend(QStringList{"+ ", "− ", "≠ "}[static_cast<int>(change.kind())]);
    if (!change.details.empty())
        box.lines.append(translated(change.details.front()));
}

} // namespace

DrawnBox Drawing::box(int id) const {
    return id < idOf(0) ? DrawnBox{DrawnBox::Kind::Written, id} : DrawnBox{others, id - idOf(0)};
}

std::span<const SourceId> Drawing::nodesOfGroup(int group) const {
    const auto alike = stacked.find(group);
    return alike != stacked.end() ? alike->second.nodes : outline->nodesOf(group);
}

DrawingResult drawEveryNode(const DrawingContext& context) {
    const Document& document = context.document;
    Sketch sketch(context, DrawnBox::Kind::Group);
    for (const int id : everyId(document.connections)) {
        GraphNode& box = sketch.addWritten(id);
        if (document.connections.isNode(id))
            box.lines.prepend(qt(document.model().graph.nodes[id].name));
    }
    sketch.connectAll();
    return std::move(sketch).layOut(GraphScene::Lines::Whole);
}

DrawingResult drawSteps(const DrawingContext& context, std::shared_ptr<const Compiled> compiled) {
    const Connections& connections = context.document.connections;
    const Program& program = compiled->program();
    Sketch sketch(context, DrawnBox::Kind::Step);
    const auto connect = [&](std::span<const Feeder> feeders, int reader) {
        for (const auto& [kind, index, shape] : feeders)
            sketch.connect(kind == Feeder::Kind::Input ? connections.firstInput() + index
                                                       : sketch.drawing.idOf(index),
                           reader, qt(shape));
    };

    for (int id = connections.firstInput(); id < connections.firstOutput(); ++id)
        sketch.addWritten(id);
    for (int index = 0; const StepSummary& step : program.steps) {
        const int box = sketch.add(sketch.drawing.idOf(index++), BoxText::ofStep(step)).id;
        for (const SourceId source : step.sources)
            sketch.drawing.shownBy[source] = box;
        connect(step.feeders, box);
    }
    for (int id = connections.firstOutput(); const auto& feeders : program.outputFeeders)
        connect(feeders, sketch.addWritten(id++).id);
    sketch.drawing.compiled = std::move(compiled);
    return std::move(sketch).layOut();
}

DrawingResult drawChanges(const DrawingContext& context,
                          std::shared_ptr<const Comparison> comparison) {
    const Connections& connections = context.document.connections;
    const ModelDiff& diff = comparison->diff;
    Sketch sketch(context, DrawnBox::Kind::Added);
    Counterparts boxesOfOther = diff.matching.inFirst;
    for (int index = 0; index < std::ssize(diff.changes); ++index) {
        const NodeChange& change = diff.changes[index];
        if (change.first) {
            markChange(sketch.addWritten(*change.first), change);
            continue;
        }
        const int box = *(boxesOfOther[*change.second] = sketch.drawing.idOf(index));
        markChange(sketch.add(box, BoxText::ofWritten(*comparison->other, *change.second)), change);
    }
    for (const int id : everyId(connections))
        if (!connections.isWeight(id) && !sketch.has(id))
            sketch.addWritten(id);
    sketch.connectAll();
    sketch.connectAll(*comparison->other, [&](int id) { return boxesOfOther[id]; });
    sketch.drawing.comparison = std::move(comparison);
    return std::move(sketch).layOut();
}

} // namespace arenascope
