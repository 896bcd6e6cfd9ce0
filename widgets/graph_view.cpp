#include "widgets/graph_view.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QToolTip>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>
#include <limits>

namespace arenascope {
namespace {

constexpr double kViewMargin = 8;
constexpr double kZoomStep = 1.25;
constexpr double kMostZoom = 4;

} // namespace

GraphView::GraphView() {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Graph"));
    setMinimumSize(240, 160);
    minimap_->hide();
    connect(minimap_, &Minimap::pointed, this,
            [this](QPointF point) { lookAt(point - QPointF(0, height() / zoom_ / 2)); });
}

void GraphView::setScene(std::shared_ptr<const GraphScene> scene) {
    scene_ = std::move(scene);
    marks_ = {};
    zoom_ = 1;
    minimap_->redraw();
    if (scene_)
        lookAt({scene_->nodes.empty() ? 0 : scene_->boxes[topNode()].center().x(), -kViewMargin});
    update();
}

void GraphView::changeScene(std::shared_ptr<const GraphScene> scene, int before, int now) {
    const QRectF was = nodeRect(before);
    const double zoom = zoom_;
    setScene(std::move(scene));
    zoom_ = std::max(zoom, std::min(fittingZoom(), 0.5));
    lookAt(topCentre_);
    if (const QRectF is = nodeRect(now); !was.isNull() && !is.isNull())
        pan({was.center().x() - is.center().x(), was.top() - is.top()});
}

void GraphView::setNotes(std::unordered_map<int, NodeNote> notes, Legend legend) {
    marks_.notes = std::move(notes);
    legend_ = std::move(legend);
    update();
}

void GraphView::setFound(std::vector<bool> found) {
    marks_.found = std::move(found);
    minimap_->redraw();
    update();
}

void GraphView::setTraced(std::vector<bool> traced) {
    marks_.traced = std::move(traced);
    update();
}

void GraphView::setSelected(std::optional<int> id) {
    marks_.selected = id;
    if (const auto position = scene_ && id ? scene_->find(*id) : std::nullopt)
        reveal(*position);
    update();
}

QRectF GraphView::nodeRect(int id) const {
    const auto position = scene_ ? scene_->find(id) : std::nullopt;
    return position ? transform().mapRect(scene_->boxes[*position]) : QRectF();
}

void GraphView::zoomIn() {
    zoomAround(rect().center(), kZoomStep);
}

void GraphView::zoomOut() {
    zoomAround(rect().center(), 1 / kZoomStep);
}

void GraphView::resetZoom() {
    zoomAround(rect().center(), 1 / zoom_);
}

void GraphView::fit() {
    if (!scene_)
        return;
    zoom_ = fittingZoom();
    lookAt(scene_->bounds.center() - QPointF(0, height() / zoom_ / 2));
    isFitted_ = true;
}

void GraphView::pan(QPointF pixels) {
    if (scene_)
        lookAt(topCentre_ - pixels / zoom_);
}

QTransform GraphView::transform() const {
    // Whole pixels keep text sharp, and half a pixel more does so for thin lines.
    return {zoom_,
            0,
            0,
            zoom_,
            std::round(width() / 2.0 - topCentre_.x() * zoom_) + 0.5,
            std::round(-topCentre_.y() * zoom_) + 0.5};
}

double GraphView::fittingZoom() const {
    return std::min({1.0, (width() - 2 * kViewMargin) / std::max(scene_->bounds.width(), 1.0),
                     (height() - 2 * kViewMargin) / std::max(scene_->bounds.height(), 1.0)});
}

void GraphView::zoomAround(QPointF point, double factor) {
    if (!scene_)
        return;
    const QPointF offset = point - QPointF(width() / 2.0, 0);
    const QPointF fixed = topCentre_ + offset / zoom_;
    zoom_ = std::clamp(zoom_ * factor, std::min(fittingZoom(), 0.5), kMostZoom);
    lookAt(fixed - offset / zoom_);
}

void GraphView::lookAt(QPointF topCentre) {
    isFitted_ = false;
    // The graph cannot be dragged out of sight.
    const double reachX = width() / zoom_ * 0.4;
    const double visible = height() / zoom_;
    topCentre_ = {
        std::clamp(topCentre.x(), scene_->bounds.left() - reachX, scene_->bounds.right() + reachX),
        std::clamp(topCentre.y(), -visible * 0.8, scene_->bounds.bottom() - visible / 5)};
    minimap_->setViewport(visibleArea());
    minimap_->setVisible(!visibleArea().adjusted(-1, -1, 1, 1).contains(scene_->bounds));
    update();
}

void GraphView::reveal(int position) {
    const QRectF& box = scene_->boxes[position];
    if (!QRectF(rect()).contains(transform().mapRect(box)))
        lookAt(box.center() - QPointF(0, height() / zoom_ / 2));
}

int GraphView::topNode() const {
    return static_cast<int>(std::ranges::min_element(scene_->boxes, {}, &QRectF::top) -
                            scene_->boxes.begin());
}

/// Up and Down follow the straightest edge; Left and Right stay in the layer.
std::optional<int> GraphView::neighbour(int position, int key) const {
    const QRectF& box = scene_->boxes[position];
    std::optional<int> best;
    double least = std::numeric_limits<double>::max();
    const auto consider = [&](int other) {
        const double distance = (scene_->boxes[other].center() - box.center()).manhattanLength();
        if (other != position && distance < least) {
            least = distance;
            best = other;
        }
    };
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        for (const int edge : scene_->edgeBands.near(box.top() - 1, box.bottom() + 1)) {
            const auto [from, to] = scene_->edges[edge].ends;
            if ((key == Qt::Key_Down ? from : to) == position)
                consider(key == Qt::Key_Down ? to : from);
        }
        return best;
    }
    for (const int other : scene_->nodeBands.near(box.top(), box.top())) {
        const QRectF& beside = scene_->boxes[other];
        if (beside.top() == box.top() && (beside.left() < box.left()) == (key == Qt::Key_Left))
            consider(other);
    }
    return best;
}

bool GraphView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && scene_) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto node = scene_->nodeAt(toScene(help->pos()));
        QToolTip::showText(help->globalPos(),
                           node ? plainToolTip(scene_->nodes[*node].toolTip) : QString(), this);
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomAround(gesture->position(), 1 + gesture->value());
        return true;
    }
    return QWidget::event(event);
}

void GraphView::paintEvent(QPaintEvent*) {
    if (!scene_)
        return;
    QPainter painter(this);
    painter.setTransform(transform());
    paintGraph(painter, *scene_, marks_, visibleArea());
    painter.resetTransform();
    painter.setFont(smallFont(font()));
    paintLegend(painter, legend_, {0.5, height() - 0.5});
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(theme().accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
}

void GraphView::resizeEvent(QResizeEvent*) {
    const QSize size(76, std::min(height() / 2, 190));
    minimap_->setGeometry({QPoint(width() - size.width(), height() - size.height()), size});
    if (isFitted_)
        fit();
    else if (scene_)
        lookAt(topCentre_);
}

void GraphView::contextMenuEvent(QContextMenuEvent* event) {
    if (!scene_)
        return;
    if (event->reason() == QContextMenuEvent::Mouse) {
        const auto node = scene_->nodeAt(toScene(event->pos()));
        emit picked(node ? std::optional(scene_->nodes[*node].id) : std::nullopt);
    }
    emit menuWanted(event->globalPos());
}

void GraphView::wheelEvent(QWheelEvent* event) {
    if (!scene_)
        return;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAround(event->position(), std::pow(kZoomStep, event->angleDelta().y() / 120.0));
        return;
    }
    QPointF delta = event->pixelDelta().isNull() ? event->angleDelta() : event->pixelDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        delta = {delta.y(), delta.x()};
    pan(delta);
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    dragging_ = false;
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - pressedAt_;
    if (!scene_ || event->buttons() == Qt::NoButton ||
        (!dragging_ && moved.manhattanLength() < QApplication::startDragDistance()))
        return;
    dragging_ = true;
    setCursor(Qt::ClosedHandCursor);
    pressedAt_ = event->position();
    pan(moved);
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    unsetCursor();
    if (!scene_ || dragging_ || event->button() != Qt::LeftButton)
        return;
    const auto node = scene_->nodeAt(toScene(event->position()));
    emit picked(node ? std::optional(scene_->nodes[*node].id) : std::nullopt);
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    dragging_ = true; // So that the release picks nothing in a drawing that has changed.
    pressedAt_ = event->position();
    if (!scene_)
        return;
    if (const auto node = scene_->nodeAt(toScene(event->position())))
        emit opened(scene_->nodes[*node].id);
    else if (const GraphFrame* frame = scene_->frameAt(toScene(event->position())))
        emit opened(frame->id);
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    if (!scene_ || scene_->nodes.empty()) {
        event->ignore();
        return;
    }
    const auto current = marks_.selected ? scene_->find(*marks_.selected) : std::nullopt;
    const QPointF page(0, height() / zoom_ * 0.9);
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (const auto next = current ? neighbour(*current, event->key()) : topNode())
            emit picked(scene_->nodes[*next].id);
        break;
    case Qt::Key_Home: emit picked(scene_->nodes[topNode()].id); break;
    case Qt::Key_End: {
        const auto last = std::ranges::max_element(scene_->boxes, {}, &QRectF::top);
        emit picked(scene_->nodes[last - scene_->boxes.begin()].id);
        break;
    }
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (current)
            emit opened(*marks_.selected);
        break;
    case Qt::Key_Backspace: emit closeWanted(); break;
    case Qt::Key_Escape: emit picked(std::nullopt); break;
    case Qt::Key_PageUp: lookAt(topCentre_ - page); break;
    case Qt::Key_PageDown: lookAt(topCentre_ + page); break;
    default: event->ignore();
    }
}

} // namespace arenascope
