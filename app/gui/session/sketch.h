#pragma once

#include "app/gui/session/box_text.h"

#include <set>

namespace arenascope {

/// Collects boxes and the edges between them, by their ids.
class Sketch {
public:
    Sketch(const DrawingContext& context, DrawnBox::Kind others) : context_(context) {
        drawing.shownBy.resize(context.document.connections.count());
        drawing.others = others;
    }

    bool has(int id) const { return positions_.contains(id); }
    int positionOf(int id) const { return positions_.at(id); }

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
                                          context_.stop, lines, std::move(frames));
        if (!drawing.scene)
            return cancelled();
        return std::make_shared<const Drawing>(std::move(drawing));
    }

    Drawing drawing;
    std::vector<GraphFrame> frames;

private:
    const DrawingContext& context_;
    std::vector<GraphNode> nodes_;
    std::vector<GraphEdge> edges_;
    std::unordered_map<int, int> positions_;
    std::set<std::pair<int, int>> joined_;
};

/// The inputs, the nodes in the file's order, and the outputs. The layout starts from this order.
inline std::vector<int> everyId(const Connections& connections) {
    std::vector<int> ids;
    for (const auto& [begin, end] : {std::pair(connections.firstInput(), connections.firstOutput()),
                                     {0, connections.firstInput()},
                                     {connections.firstOutput(), connections.count()}})
        for (int id = begin; id < end; ++id)
            ids.push_back(id);
    return ids;
}

} // namespace arenascope
