#include "widgets/graph_scene.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <QFontMetricsF>
#include <QHash>

#include <algorithm>
#include <cmath>

namespace arenascope {
namespace {

constexpr double kBandHeight = 512;
constexpr std::size_t kMostBands = 32;

std::size_t bandOf(double y) {
    return static_cast<std::size_t>(std::max(y, 0.0) / kBandHeight);
}

/// Measuring text is the slow part of sizing nodes, and most text repeats.
class TextWidths {
public:
    explicit TextWidths(const QFont& font) : metrics_(font) {}

    double of(const QString& text) {
        double& width = widths_[text];
        if (width == 0)
            width = metrics_.horizontalAdvance(text);
        return width;
    }
    double lineHeight() const { return metrics_.height(); }

private:
    QFontMetricsF metrics_;
    QHash<QString, double> widths_;
};

std::vector<layout::Size> measureNodes(const std::vector<GraphNode>& nodes, const QFont& font,
                                       GraphScene::Lines length) {
    TextWidths titles(strongFont(font));
    TextWidths lines(smallFont(font));
    const double noteRoom = lines.of("  0.000 ms");
    const double em = titles.lineHeight();
    const double widest = (length == GraphScene::Lines::Brief ? 16 : 160) * em;
    std::vector<layout::Size> sizes;
    for (const GraphNode& node : nodes) {
        double width = titles.of(node.title) + (node.kind == GraphNode::Kind::Port ? 0 : noteRoom);
        if (length == GraphScene::Lines::Beside) {
            width += node.lines.empty() ? 0 : em / 2 + lines.of(node.lines.front());
            const double least = (node.kind == GraphNode::Kind::Folded ? 22 : 8.5) * em;
            sizes.push_back({std::ceil(std::clamp(width, least, 28 * em) + GraphScene::kTextInset +
                                       GraphScene::kPadding + 2),
                             std::ceil(em + GraphScene::kPadding + 2)});
            continue;
        }
        for (const QString& line : node.lines)
            width = std::max(width, lines.of(line));
        const double height = em + lines.lineHeight() * static_cast<double>(node.lines.size());
        sizes.push_back({std::ceil(std::clamp(width, 8.5 * em, widest) + GraphScene::kTextInset +
                                   GraphScene::kPadding + 2),
                         std::ceil(height + 2 * GraphScene::kPadding)});
    }
    return sizes;
}

/// A node's first label goes where its edges leave; a different one goes where its edge arrives.
std::vector<std::optional<QPointF>> anchorLabels(const GraphScene& scene,
                                                 std::span<const layout::Size> sizes) {
    std::vector<const QString*> first(scene.nodes.size());
    std::vector<std::optional<QPointF>> anchors(scene.edges.size());
    for (std::size_t i = 0; i < anchors.size(); ++i) {
        const GraphEdge& edge = scene.edges[i];
        const auto& points = scene.routes[i].points;
        if (edge.label.isEmpty() || scene.routes[i].closesCycle)
            continue;
        const QString*& shown = first[edge.ends.from];
        if (shown == nullptr) {
            shown = &edge.label;
            anchors[i] =
                QPointF(points.front().x + 7, points.front().y + 11 + sizes[edge.ends.from].below);
        } else if (*shown != edge.label && scene.lines != GraphScene::Lines::Beside) {
            anchors[i] = QPointF(points.back().x + 7, points.back().y - 11);
        }
    }
    return anchors;
}

/// Edges that are never drawn keep the inputs in the first row and the outputs in the last, where
/// they do not widen the others.
void addPortRows(std::span<const GraphNode> nodes, std::vector<layout::Edge>& edges) {
    const auto isPort = [&](int node) { return nodes[node].kind == GraphNode::Kind::Port; };
    int first = 0;
    int last = static_cast<int>(nodes.size()) - 1;
    while (first <= last && isPort(first))
        ++first;
    while (first <= last && isPort(last))
        --last;
    for (int node = 0; node < std::ssize(nodes) && first <= last; ++node)
        if (node < first || node > last)
            edges.push_back(node < first ? layout::Edge{node, first} : layout::Edge{last, node});
}

constexpr double kFrameMargin = 8;

double roomBelow(const GraphFrame& frame, double lineHeight) {
    return kFrameMargin + (frame.remark.isEmpty() ? 0 : lineHeight);
}

void placeFrames(GraphScene& scene) {
    constexpr double kSideMargin = 24;
    TextWidths titles(strongFont(scene.font));
    TextWidths remarks(smallFont(scene.font));
    scene.frameBoxes.resize(scene.frames.size());
    for (int index = static_cast<int>(scene.frames.size()); index-- > 0;) {
        const GraphFrame& frame = scene.frames[index];
        QRectF& box = scene.frameBoxes[index];
        for (const int member : frame.members)
            box |= scene.boxes[member];
        // The title stays left of the edge that comes down the middle.
        const double wanted =
            std::max(2 * titles.of(frame.title), remarks.of(frame.remark)) + 4 * kFrameMargin;
        const double side = std::clamp((wanted - box.width()) / 2, kSideMargin, 8 * kSideMargin);
        box.adjust(-side, -scene.frameTitleHeight, side, roomBelow(frame, remarks.lineHeight()));
        if (frame.parent)
            scene.frameBoxes[*frame.parent] |= box;
        scene.frameBands.add(index, box.top(), box.bottom() + kFrameMargin);
        scene.bounds |= box;
    }
}

} // namespace

void BandIndex::add(int item, double top, double bottom) {
    if (bandOf(bottom) - bandOf(top) >= kMostBands) {
        tall_.push_back(item);
        return;
    }
    bands_.resize(std::max(bands_.size(), bandOf(bottom) + 1));
    for (std::size_t band = bandOf(top); band <= bandOf(bottom); ++band)
        bands_[band].push_back(item);
}

std::vector<int> BandIndex::near(double top, double bottom) const {
    std::vector<int> items = tall_;
    for (std::size_t band = bandOf(top); band <= bandOf(bottom) && band < bands_.size(); ++band)
        items.insert(items.end(), bands_[band].begin(), bands_[band].end());
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
    return items;
}

std::shared_ptr<const GraphScene> GraphScene::build(std::vector<GraphNode> nodes,
                                                    std::vector<GraphEdge> edges, const QFont& font,
                                                    const std::stop_token& stop, Lines lines,
                                                    std::vector<GraphFrame> frames) {
    for (GraphNode& node : nodes) {
        node.title = oneLine(std::move(node.title));
        for (QString& line : node.lines)
            line = oneLine(std::move(line));
    }
    for (GraphEdge& edge : edges)
        edge.label = oneLine(std::move(edge.label));
    std::vector<layout::Size> sizes = measureNodes(nodes, font, lines);
    const double lineHeight = QFontMetricsF(font).height();
    for (GraphFrame& frame : frames) {
        frame.title = oneLine(std::move(frame.title));
        frame.remark = oneLine(std::move(frame.remark));
        sizes[frame.first].above += lineHeight + kFrameMargin;
        sizes[frame.last].below +=
            roomBelow(frame, lineHeight) + (frame.isStack ? kFrameMargin : 0);
    }
    constexpr double kCompactGap = 21;
    std::vector<layout::Edge> ends(edges.size());
    std::ranges::transform(edges, ends.begin(), &GraphEdge::ends);
    if (lines == Lines::Beside)
        addPortRows(nodes, ends);
    std::optional<layout::Drawing> drawing = layout::layOut(
        sizes, ends, stop, lines == Lines::Beside ? kCompactGap : layout::kUsualLayerGap);
    if (!drawing)
        return nullptr;

    auto scene = std::make_shared<GraphScene>();
    scene->font = font;
    scene->lines = lines;
    scene->frames = std::move(frames);
    scene->frameTitleHeight = lineHeight + kFrameMargin;
    scene->nodes = std::move(nodes);
    scene->edges = std::move(edges);
    scene->routes = std::move(drawing->routes);
    scene->routes.resize(scene->edges.size());
    scene->bounds = QRectF(0, 0, drawing->size.width, drawing->size.height);
    scene->labelAnchors = anchorLabels(*scene, sizes);
    for (int i = 0; i < std::ssize(sizes); ++i) {
        const QRectF& box = scene->boxes.emplace_back(drawing->corners[i].x, drawing->corners[i].y,
                                                      sizes[i].width, sizes[i].height);
        scene->nodeBands.add(i, box.top(), box.bottom());
        scene->positions.emplace(scene->nodes[i].id, i);
    }
    for (int i = 0; i < std::ssize(scene->routes); ++i) {
        const auto& points = scene->routes[i].points;
        const auto [top, bottom] = std::minmax(points.front().y, points.back().y);
        scene->edgeBands.add(i, top, bottom);
    }
    placeFrames(*scene);
    return scene;
}

const GraphFrame* GraphScene::frameAt(QPointF point) const {
    for (const int frame : frameBands.near(point.y(), point.y()))
        if (frameBoxes[frame].contains(point) &&
            point.y() < frameBoxes[frame].top() + frameTitleHeight)
            return &frames[frame];
    return nullptr;
}

std::optional<int> GraphScene::find(int id) const {
    const auto found = positions.find(id);
    return found == positions.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> GraphScene::nodeAt(QPointF point) const {
    for (const int node : nodeBands.near(point.y(), point.y())) {
        if (boxes[node].contains(point))
            return node;
    }
    return std::nullopt;
}

std::vector<bool> GraphScene::reach(int position, bool downwards) const {
    std::vector<std::vector<int>> next(nodes.size());
    for (const GraphEdge& edge : edges) {
        const auto [from, to] = edge.ends;
        next[downwards ? from : to].push_back(downwards ? to : from);
    }
    std::vector<bool> reached(nodes.size());
    for (std::vector<int> open{position}; !open.empty();) {
        const int node = open.back();
        open.pop_back();
        if (!reached[node])
            open.insert(open.end(), next[node].begin(), next[node].end());
        reached[node] = true;
    }
    return reached;
}

} // namespace arenascope
