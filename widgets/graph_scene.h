#pragma once

#include "widgets/layout/graph_layout.h"

#include <QFont>
#include <QRectF>
#include <QStringList>

#include <memory>
#include <unordered_map>

namespace arenascope {

struct GraphNode {
    enum class Kind { Plain, Port, Folded, Faulty, Added, Removed, Changed };

    int id = 0; ///< The caller's own; it stays the same when the drawing changes.
    Kind kind = Kind::Plain;
    QString title;
    QStringList lines; ///< Under the title: its weights, for one.
    QString toolTip;

    bool isFlagged() const { return kind >= Kind::Faulty; }
};

struct GraphEdge {
    layout::Edge ends; ///< Positions in the list of nodes.
    QString label;
};

/// A named outline round the boxes of a group that is unfolded. It comes before those inside it.
struct GraphFrame {
    int id = 0; ///< The caller's own, as a node's is.
    QString title;
    QString remark;
    bool isStack = false;      ///< What it shows stands for several.
    std::optional<int> parent; ///< Its place among the frames.
    // Positions in the list of nodes.
    std::vector<int> members; ///< Without those of the frames inside it.
    int first = 0;
    int last = 0;
};

/// Finds what crosses a band of y without looking at the rest.
class BandIndex {
public:
    void add(int item, double top, double bottom);
    /// Each item once, with some that are only near the band.
    std::vector<int> near(double top, double bottom) const;

private:
    std::vector<std::vector<int>> bands_;
    std::vector<int> tall_; ///< They would fill too many bands, so they are always near.
};

/// A graph that has been measured and laid out. Immutable, so any thread may build it.
struct GraphScene {
    static constexpr double kPadding = 8;
    static constexpr double kTextInset = 15;

    /// On a screen a long line is cut short, since it is whole in a tooltip. In a file it is not.
    /// `Beside` puts the first line next to the title and drops the others, for a compact drawing.
    /// Its inputs must be the first of the nodes, and its outputs the last.
    enum class Lines { Brief, Whole, Beside };

    /// Null if it was stopped.
    static std::shared_ptr<const GraphScene> build(std::vector<GraphNode> nodes,
                                                   std::vector<GraphEdge> edges, const QFont& font,
                                                   const std::stop_token& stop = {},
                                                   Lines lines = Lines::Brief,
                                                   std::vector<GraphFrame> frames = {});

    /// A node's position in `nodes`.
    std::optional<int> find(int id) const;
    std::optional<int> nodeAt(QPointF point) const;
    /// The frame whose title is there.
    const GraphFrame* frameAt(QPointF point) const;
    /// By position: the node, and all that feeds it or all that follows it.
    std::vector<bool> reach(int position, bool downwards) const;

    QFont font;
    Lines lines = Lines::Brief;
    std::vector<GraphNode> nodes;
    std::vector<QRectF> boxes;
    std::vector<GraphEdge> edges;
    std::vector<layout::Route> routes;
    /// By edge: the left middle of its label. Null where another edge already shows that label.
    std::vector<std::optional<QPointF>> labelAnchors;
    std::vector<GraphFrame> frames;
    std::vector<QRectF> frameBoxes;
    double frameTitleHeight = 0;
    QRectF bounds;
    BandIndex frameBands;
    BandIndex nodeBands;
    BandIndex edgeBands;
    std::unordered_map<int, int> positions; ///< By id.
};

} // namespace arenascope
