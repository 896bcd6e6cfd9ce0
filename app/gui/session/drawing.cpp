#include "app/gui/session/drawing.h"

#include "app/gui/session/box_text.h"
#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <set>

namespace arenascope {
namespace {

/// Collects boxes and the edges between them, by their ids.
class Sketch {
public:
    Sketch(const DrawingContext& context, DrawnBox::Kind others) : context_(context) {
        drawing.shownBy.resize(context.document.connections.count());
        drawing.others = others;
    }

    bool has(int id) const { return positions_.contains(id); }

    GraphNode& add(int id, GraphNode box) {
        box.id = id;
        positions_.emplace(id, nodes_.size());
        return nodes_.emplace_back(std::move(box));
    }

    GraphNode& addWritten(int id) {
        drawing.shownBy[id] = id;
        return add(id, BoxText::ofWritten(context_.document, id));
    }

    /// Two boxes are joined once, however many tensors pass between them.
    void connect(std::optional<int> from, std::optional<int> to, const QString& label) {
        if (from && to && joined_.emplace(*from, *to).second)
            edges_.push_back({{positions_.at(*from), positions_.at(*to)}, label});
    }

    /// Every edge of a graph, with its ends in the boxes that `boxOf` gives.
    template <class BoxOf>
    void connectAll(const Document& document, const BoxOf& boxOf) {
        const Connections& connections = document.connections;
        for (int id = 0; id < connections.count(); ++id)
            for (const auto& [from, tensor] : connections.feedsOf(id))
                if (boxOf(from) != boxOf(id) || (from == id && boxOf(id) == id))
                    connect(boxOf(from), boxOf(id), BoxText::shape(document.inspection, *tensor));
    }
    void connectAll() {
        connectAll(context_.document, [this](int id) { return drawing.shownBy[id]; });
    }

    DrawingResult layOut(GraphScene::Lines lines = GraphScene::Lines::Brief) && {
        drawing.scene = GraphScene::build(std::move(nodes_), std::move(edges_), context_.font,
                                          context_.stop, lines);
        if (!drawing.scene)
            return cancelled();
        return std::make_shared<const Drawing>(std::move(drawing));
    }

    Drawing drawing;

private:
    const DrawingContext& context_;
    std::vector<GraphNode> nodes_;
    std::vector<GraphEdge> edges_;
    std::unordered_map<int, int> positions_;
    std::set<std::pair<int, int>> joined_;
};

/// The inputs, the nodes in the file's order, and the outputs. The layout starts from this order.
std::vector<int> everyId(const Connections& connections) {
    std::vector<int> ids;
    for (const auto& [begin, end] : {std::pair(connections.firstInput(), connections.firstOutput()),
                                     {0, connections.firstInput()},
                                     {connections.firstOutput(), connections.count()}})
        for (int id = begin; id < end; ++id)
            ids.push_back(id);
    return ids;
}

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

DrawingResult drawAsWritten(const DrawingContext& context, Folds folds) {
    const Document& document = context.document;
    Sketch sketch(context, DrawnBox::Kind::Group);
    for (const int id : everyId(document.connections)) {
        if (const std::optional<int> group = document.outline.foldHiding(id, folds)) {
            const int box = *(sketch.drawing.shownBy[id] = sketch.drawing.idOf(*group));
            if (!sketch.has(box))
                sketch.add(box, BoxText::ofGroup(document, *group));
        } else if (!document.connections.isWeight(id)) {
            sketch.addWritten(id);
        }
    }
    sketch.connectAll();
    sketch.drawing.folds = std::move(folds);
    return std::move(sketch).layOut();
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
