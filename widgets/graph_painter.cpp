#include "widgets/graph_painter.h"

#include "widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace arenascope {
namespace {

constexpr double kShapesScale = 0.15; ///< Below it, nodes are plain marks and edges are lines.
constexpr double kTitlesScale = 0.3;
constexpr double kDetailsScale = 0.5;

class GraphPainter {
public:
    GraphPainter(QPainter& painter, const GraphScene& scene, const GraphMarks& marks,
                 const QRectF& visible)
        : painter_(painter), scene_(scene), marks_(marks), visible_(visible),
          scale_(painter.worldTransform().m11()), titleFont_(strongFont(scene.font)),
          lineFont_(smallFont(scene.font)) {}

    void paint() {
        painter_.setRenderHint(QPainter::Antialiasing, scale_ >= kShapesScale);
        const std::vector<int> edges = scene_.edgeBands.near(visible_.top(), visible_.bottom());
        for (const int edge : edges)
            drawEdge(edge);
        if (scale_ >= kDetailsScale) {
            for (const int edge : edges)
                drawLabel(edge);
        }
        for (const int node : scene_.nodeBands.near(visible_.top(), visible_.bottom())) {
            if (scene_.boxes[node].intersects(visible_))
                drawNode(scene_.nodes[node], scene_.boxes[node]);
        }
    }

private:
    bool selected(int position) const { return marks_.selected == scene_.nodes[position].id; }

    void drawEdge(int edge) {
        const auto [from, to] = scene_.edges[edge].ends;
        const layout::Route& route = scene_.routes[edge];
        const QColor quiet = blend(theme().window, theme().muted, 0.75);
        const QColor colour = route.closesCycle                  ? theme().bad
                              : (selected(from) || selected(to)) ? theme().accent
                                                                 : quiet;
        // Width 0 is one pixel at any scale, and by far the quickest to draw.
        painter_.setPen(QPen(colour, scale_ > 1.2 ? 1.0 : 0.0));
        for (std::size_t i = 1; i < route.points.size(); ++i) {
            const QPointF a(route.points[i - 1].x, route.points[i - 1].y);
            const QPointF b(route.points[i].x, route.points[i].y);
            if (!QRectF(a, b).normalized().adjusted(-1, -1, 1, 1).intersects(visible_))
                continue;
            if (a.x() == b.x() || scale_ < kShapesScale) {
                painter_.drawLine(a, b);
                continue;
            }
            const double middle = (a.y() + b.y()) / 2;
            QPainterPath curve(a);
            curve.cubicTo({a.x(), middle}, {b.x(), middle}, b);
            painter_.strokePath(curve, painter_.pen());
        }
    }

    void drawLabel(int edge) {
        const std::optional<QPointF>& anchor = scene_.labelAnchors[edge];
        if (!anchor || !visible_.adjusted(-240, -20, 0, 20).contains(*anchor))
            return;
        painter_.setFont(lineFont_);
        const QFontMetricsF metrics(lineFont_);
        const QString text = metrics.elidedText(scene_.edges[edge].label, Qt::ElideRight, 170);
        const QRectF area(anchor->x(), anchor->y() - metrics.height() / 2,
                          metrics.horizontalAdvance(text) + 1, metrics.height());
        painter_.fillRect(area, theme().window);
        painter_.setPen(theme().muted);
        painter_.drawText(area, Qt::TextSingleLine | Qt::TextDontClip, text);
    }

    static QColor stripeColour(const GraphNode& node, const NodeNote* note) {
        if (note != nullptr && note->heat > 0)
            return blend(theme().border, theme().warning, 0.2 + 0.8 * note->heat);
        switch (node.kind) {
        case GraphNode::Kind::Weighted: return theme().accent;
        case GraphNode::Kind::Port: return theme().good;
        case GraphNode::Kind::Faulty: return theme().bad;
        case GraphNode::Kind::Plain: break;
        }
        return theme().border;
    }

    void drawNode(const GraphNode& node, const QRectF& box) {
        const auto found = marks_.notes.find(node.id);
        const NodeNote* note = found == marks_.notes.end() ? nullptr : &found->second;
        const bool chosen = marks_.selected == node.id;
        const QColor stripe = stripeColour(node, note);
        if (scale_ < kTitlesScale) {
            const double grow = std::max(0.0, (1 / scale_ - box.height()) / 2);
            painter_.fillRect(box.adjusted(-grow, -grow, grow, grow),
                              chosen ? theme().text : stripe);
            return;
        }

        const bool faulty = node.kind == GraphNode::Kind::Faulty;
        painter_.setPen(chosen ? QPen(theme().accent, 2)
                               : QPen(faulty ? theme().bad : theme().border, 0));
        painter_.setBrush(blend(theme().card, theme().accent, chosen ? 0.12 : 0));
        painter_.drawRoundedRect(box, 6, 6);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(stripe);
        painter_.drawRoundedRect(QRectF(box.left() + 4, box.top() + 5, 4, box.height() - 10), 2, 2);

        QRectF area = box.adjusted(GraphScene::kTextInset, GraphScene::kPadding,
                                   -GraphScene::kPadding, -GraphScene::kPadding);
        if (scale_ < kDetailsScale) {
            // Alone in its box, the title can be large enough to read.
            QFont large = titleFont_;
            large.setPixelSize(QFontInfo(titleFont_).pixelSize() * 7 / 4);
            area.setTop(box.center().y() - QFontMetricsF(large).height() / 2);
            drawLine(area, node.title, large, theme().text);
            return;
        }
        if (note != nullptr) {
            painter_.setFont(lineFont_);
            painter_.setPen(note->heat > 0 ? theme().text : theme().muted);
            painter_.drawText(area.translated(0, 1), Qt::AlignRight, note->text);
        }
        drawLine(area, node.title, titleFont_, theme().text);
        for (const QString& line : node.lines)
            drawLine(area, line, lineFont_, faulty ? theme().bad : theme().muted);
    }

    /// Takes the line's height from the top of `area`.
    void drawLine(QRectF& area, const QString& text, const QFont& font, const QColor& colour) {
        const QFontMetricsF metrics(font);
        painter_.setFont(font);
        painter_.setPen(colour);
        painter_.drawText(area, Qt::TextSingleLine | Qt::TextDontClip,
                          metrics.elidedText(text, Qt::ElideMiddle, area.width()));
        area.setTop(area.top() + metrics.height());
    }

    QPainter& painter_;
    const GraphScene& scene_;
    const GraphMarks& marks_;
    QRectF visible_;
    double scale_;
    QFont titleFont_;
    QFont lineFont_;
};

} // namespace

void paintGraph(QPainter& painter, const GraphScene& scene, const GraphMarks& marks,
                const QRectF& visible) {
    GraphPainter(painter, scene, marks, visible).paint();
}

} // namespace arenascope
