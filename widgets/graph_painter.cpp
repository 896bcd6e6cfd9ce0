#include "widgets/graph_painter.h"

#include "widgets/theme.h"

#include <QPainter>

#include <cmath>

namespace arenascope {
namespace {

constexpr double kShapesScale = 0.15;     ///< Below it, nodes are plain marks and edges are lines.
constexpr double kLeastTitledPixels = 10; ///< The height of a box that can still hold a word.
constexpr double kDetailsScale = 0.5;
constexpr double kFadedOpacity = 0.25;

class GraphPainter {
public:
    GraphPainter(QPainter& painter, const GraphScene& scene, const GraphMarks& marks,
                 const QRectF& visible)
        : painter_(painter), scene_(scene), marks_(marks), visible_(visible),
          scale_(painter.worldTransform().m11()), titleFont_(strongFont(scene.font)),
          lineFont_(smallFont(scene.font)) {}

    void paint() {
        painter_.setRenderHint(QPainter::Antialiasing, scale_ >= kShapesScale);
        const std::vector<int> frames =
            scale_ >= kShapesScale ? scene_.frameBands.near(visible_.top(), visible_.bottom())
                                   : std::vector<int>();
        for (const int frame : frames)
            drawFrame(frame);
        const std::vector<int> edges = scene_.edgeBands.near(visible_.top(), visible_.bottom());
        for (const int edge : edges)
            traceEdge(edge);
        drawEdges();
        for (const int frame : frames)
            drawFrameText(frame);
        if (scale_ >= kDetailsScale) {
            for (const int edge : edges)
                drawLabel(edge);
        }
        for (const int node : scene_.nodeBands.near(visible_.top(), visible_.bottom())) {
            if (scene_.boxes[node].intersects(visible_))
                drawNode(node);
        }
    }

private:
    bool selected(int position) const { return marks_.selected == scene_.nodes[position].id; }

    /// In the order in which they are drawn.
    enum Stroke { Faded, Quiet, Lit, Cyclic, kStrokes };

    void traceEdge(int edge) {
        const auto [from, to] = scene_.edges[edge].ends;
        const layout::Route& route = scene_.routes[edge];
        const bool faded = marks_.isFaded(from) || marks_.isFaded(to);
        const bool lit = selected(from) || selected(to) || !marks_.traced.empty();
        QList<QLineF>& lines = lines_[route.closesCycle ? Cyclic
                                      : faded           ? Faded
                                      : lit             ? Lit
                                                        : Quiet];
        for (std::size_t i = 1; i < route.points.size(); ++i) {
            const QPointF a(route.points[i - 1].x, route.points[i - 1].y);
            const QPointF b(route.points[i].x, route.points[i].y);
            if (!QRectF(a, b).normalized().adjusted(-1, -1, 1, 1).intersects(visible_))
                continue;
            if (a.x() == b.x()) { // A trunk may be far longer than the view.
                const auto inView = [&](double y) {
                    return std::clamp(y, visible_.top() - 1, visible_.bottom() + 1);
                };
                lines.append({a.x(), inView(a.y()), a.x(), inView(b.y())});
            } else if (scale_ >= kShapesScale) {
                traceCurve(a, b, lines);
            } else if ((b - a).manhattanLength() * scale_ >= 1) {
                lines.append({a, b});
            }
        }
    }

    /// It leaves and arrives upright. Short lines are much quicker to draw than a path.
    void traceCurve(QPointF a, QPointF b, QList<QLineF>& lines) const {
        const int pieces = std::clamp(static_cast<int>(16 * scale_), 4, 32);
        QPointF last = a;
        for (int piece = 1; piece <= pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            const QPointF next(std::lerp(a.x(), b.x(), t * t * (3 - 2 * t)),
                               std::lerp(a.y(), b.y(), t * (1.5 - 1.5 * t + t * t)));
            lines.append({std::exchange(last, next), next});
        }
    }

    void drawEdges() {
        const std::array<QColor, kStrokes> colours{blend(theme().window, theme().muted, 0.2),
                                                   blend(theme().window, theme().muted, 0.75),
                                                   theme().accent, theme().bad};
        for (int stroke = 0; stroke < kStrokes; ++stroke) {
            // Width 0 is one pixel at any scale, and by far the quickest to draw.
            painter_.setPen(QPen(colours[stroke], scale_ > 1.2 ? 1.0 : 0.0));
            painter_.drawLines(lines_[stroke]);
        }
    }

    void drawFrame(int index) {
        const QRectF& box = scene_.frameBoxes[index];
        const bool isStack = scene_.frames[index].isStack;
        painter_.setBrush(theme().window);
        for (int behind = isStack ? 2 : 0; behind >= 0; --behind) {
            painter_.setPen(QPen(isStack && behind == 0 ? theme().accent : theme().border, 0));
            // Only the part in view, since a frame may be far taller than a painter can count.
            painter_.drawRoundedRect(
                box.translated(4 * behind, 4 * behind) & visible_.adjusted(-20, -20, 20, 20), 8, 8);
        }
    }

    void drawFrameText(int index) {
        const GraphFrame& frame = scene_.frames[index];
        QRectF area = scene_.frameBoxes[index].adjusted(10, 4, -10, -4);
        if (scene_.frameTitleHeight * scale_ < kLeastTitledPixels)
            return;
        drawLine(area, frame.title, titleFont_, theme().text);
        if (frame.remark.isEmpty())
            return;
        const QFontMetricsF metrics(lineFont_);
        area.setTop(area.bottom() - metrics.height());
        area.setWidth(std::min(area.width(), metrics.horizontalAdvance(frame.remark) + 1));
        painter_.fillRect(area, theme().window);
        drawLine(area, frame.remark, lineFont_, theme().warning);
    }

    void drawLabel(int edge) {
        const std::optional<QPointF>& anchor = scene_.labelAnchors[edge];
        if (!anchor || marks_.isFaded(scene_.edges[edge].ends.from) ||
            !visible_.adjusted(-240, -20, 0, 20).contains(*anchor))
            return;
        painter_.setFont(lineFont_);
        const QFontMetricsF metrics(lineFont_);
        const QString text = metrics.elidedText(scene_.edges[edge].label, Qt::ElideRight, 200);
        const QRectF area(anchor->x(), anchor->y() - metrics.height() / 2,
                          metrics.horizontalAdvance(text) + 1, metrics.height());
        painter_.fillRect(area, theme().window);
        painter_.setPen(theme().muted);
        painter_.drawText(area, Qt::TextSingleLine | Qt::TextDontClip, text);
    }

    void drawNode(int position) {
        const GraphNode& node = scene_.nodes[position];
        const QRectF& box = scene_.boxes[position];
        const auto noted = marks_.notes.find(node.id);
        const NodeNote& note = noted == marks_.notes.end() ? noNote_ : noted->second;
        if (box.height() * scale_ >= kLeastTitledPixels) {
            painter_.setOpacity(marks_.isFaded(position) ? kFadedOpacity : 1);
            drawBox(position, note);
            drawText(node, box, note);
            painter_.setOpacity(1);
            return;
        }
        // Far out, neighbours fall on the same pixels, and one of them stands for all.
        const QRect pixels = painter_.worldTransform().mapRect(box).toAlignedRect();
        const bool standsOut = selected(position) || marks_.isFound(position) || node.isFlagged();
        if (std::exchange(lastPixels_, pixels) == pixels && !standsOut)
            return;
        const QColor colour = selected(position)         ? theme().text
                              : marks_.isFound(position) ? theme().warning
                                                         : stripeColour(node.kind, note);
        const double grow = std::max(0.0, (1 / scale_ - box.height()) / 2);
        painter_.fillRect(box.adjusted(-grow, -grow, grow, grow),
                          marks_.isFaded(position) ? blend(theme().window, colour, kFadedOpacity)
                                                   : colour);
    }

    void drawBox(int position, const NodeNote& note) {
        const GraphNode& node = scene_.nodes[position];
        const QRectF& box = scene_.boxes[position];
        const QColor stripe = stripeColour(node.kind, note);
        const QColor tint = selected(position)         ? theme().accent
                            : marks_.isFound(position) ? theme().warning
                                                       : stripe;
        const bool standsOut = selected(position) || marks_.isFound(position);
        painter_.setPen(QPen(standsOut || node.isFlagged() ? tint : theme().border,
                             standsOut ? 2 : 0,
                             node.kind == GraphNode::Kind::Removed ? Qt::DashLine : Qt::SolidLine));
        painter_.setBrush(blend(theme().card, tint, standsOut || node.isFlagged() ? 0.12 : 0));
        if (node.kind == GraphNode::Kind::Folded) // A pile of cards.
            painter_.drawRoundedRect(box.translated(4, 4), 6, 6);
        painter_.drawRoundedRect(box, 6, 6);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(stripe);
        painter_.drawRoundedRect(QRectF(box.left() + 4, box.top() + 5, 4, box.height() - 10), 2, 2);
    }

    void drawText(const GraphNode& node, const QRectF& box, const NodeNote& note) {
        QRectF area = box.adjusted(GraphScene::kTextInset, GraphScene::kPadding,
                                   -GraphScene::kPadding, -GraphScene::kPadding);
        if (scale_ < kDetailsScale) {
            // Alone in its box, the title can be large enough to read.
            QFont large = titleFont_;
            const double wanted = QFontInfo(titleFont_).pixelSize() * 0.8 / scale_;
            const double widest = QFontInfo(titleFont_).pixelSize() * area.width() /
                                  (QFontMetricsF(titleFont_).horizontalAdvance(node.title) + 4);
            large.setPixelSize(
                qRound(std::min({wanted, std::max(widest, wanted / 1.5), 0.75 * box.height()})));
            area.setTop(box.center().y() - QFontMetricsF(large).height() / 2);
            drawLine(area, node.title, large, theme().text);
            return;
        }
        const bool isOneLine = scene_.lines == GraphScene::Lines::Beside;
        if (isOneLine)
            area.moveTop(box.center().y() - QFontMetricsF(titleFont_).height() / 2);
        if (!note.text.isEmpty()) {
            painter_.setFont(lineFont_);
            painter_.setPen(note.heat > 0 ? theme().text : theme().muted);
            painter_.drawText(area.translated(0, 1), Qt::AlignRight | Qt::TextDontClip, note.text);
        }
        const QColor colour = node.kind == GraphNode::Kind::Faulty ? theme().bad : theme().muted;
        const QFontMetricsF title(titleFont_);
        QRectF beside = area.adjusted(title.horizontalAdvance(node.title) + title.height() / 2, 1,
                                      -QFontMetricsF(lineFont_).horizontalAdvance(note.text), 0);
        drawLine(area, node.title, titleFont_, theme().text);
        for (const QString& line : node.lines.mid(0, isOneLine ? 1 : -1))
            drawLine(isOneLine ? beside : area, line, lineFont_, colour);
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
    const NodeNote noNote_;
    std::array<QList<QLineF>, kStrokes> lines_;
    QRect lastPixels_;
};

} // namespace

QColor stripeColour(GraphNode::Kind kind, const NodeNote& note) {
    switch (kind) {
    case GraphNode::Kind::Port: return blend(theme().border, theme().text, 0.7);
    case GraphNode::Kind::Faulty:
    case GraphNode::Kind::Removed: return theme().bad;
    case GraphNode::Kind::Added: return theme().good;
    case GraphNode::Kind::Changed: return theme().warning;
    case GraphNode::Kind::Plain:
    case GraphNode::Kind::Folded: break;
    }
    if (note.series)
        return theme().series(*note.series);
    return note.heat > 0 ? blend(theme().border, theme().warning, 0.2 + 0.8 * note.heat)
                         : theme().border;
}

void paintGraph(QPainter& painter, const GraphScene& scene, const GraphMarks& marks,
                const QRectF& visible) {
    GraphPainter(painter, scene, marks, visible).paint();
}

} // namespace arenascope
