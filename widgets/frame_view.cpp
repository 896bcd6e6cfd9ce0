#include "widgets/frame_view.h"

#include "widgets/labels.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <utility>

namespace arenascope {

FrameView::FrameView() {
    setMinimumSize(96, 96);
}

void FrameView::setFrame(QImage image, Overlay overlay) {
    setSides(std::move(image), {std::move(overlay)});
}

void FrameView::setSides(QImage image, std::vector<Overlay> overlays) {
    const bool isAnother = image.size() != image_.size();
    image_ = std::move(image);
    reduced_ = {};
    overlays_ = std::move(overlays);
    if (isAnother)
        zoomBy(0, {});
    update();
}

void FrameView::clear(const QString& text) {
    text_ = text;
    setFrame({});
}

QRect FrameView::roomOf(int side) const {
    constexpr int kGap = 6;
    const int count = static_cast<int>(overlays_.size());
    const int each = (width() - kGap * (count - 1)) / count;
    return {side * (each + kGap), 0, each, height()};
}

QRect FrameView::placeIn(const QRect& room) const {
    const QSize size =
        (image_.size().scaled(room.size(), Qt::KeepAspectRatio) * zoom_).expandedTo({1, 1});
    return {room.topLeft() + QPointF(room.width() / 2.0 - centre_.x() * size.width(),
                                     room.height() / 2.0 - centre_.y() * size.height())
                                 .toPoint(),
            size};
}

void FrameView::zoomBy(double factor, QPointF anchor) {
    constexpr double kMostZoom = 32;
    const double before = std::exchange(zoom_, std::clamp(zoom_ * factor, 1.0, kMostZoom));
    const int side = std::clamp(static_cast<int>(anchor.x() * sides() / std::max(width(), 1)), 0,
                                static_cast<int>(sides()) - 1);
    moveBy((anchor - QRectF(roomOf(side)).center()) * (1 - zoom_ / before));
}

void FrameView::moveBy(QPointF pixels) {
    const QRect room = roomOf(0);
    const QSizeF size = placeIn(room).size();
    const auto within = [](double centre, double seen) {
        return seen >= 1 ? 0.5 : std::clamp(centre, seen / 2, 1 - seen / 2);
    };
    centre_ = {within(centre_.x() - pixels.x() / size.width(), room.width() / size.width()),
               within(centre_.y() - pixels.y() / size.height(), room.height() / size.height())};
    update();
}

void FrameView::wheelEvent(QWheelEvent* event) {
    if (mayZoom_)
        zoomBy(std::exp2(event->angleDelta().y() / 360.0), event->position());
    event->setAccepted(mayZoom_);
}

void FrameView::mousePressEvent(QMouseEvent* event) {
    dragged_ = event->position();
    event->setAccepted(event->type() == QEvent::MouseButtonPress); // A double click is the owner's.
}

void FrameView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        moveBy(event->position() - std::exchange(dragged_, event->position()));
    event->ignore();
}

void FrameView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (image_.isNull()) {
        drawPlaceholder(painter, rect(), text_);
        return;
    }
    constexpr double kWidthAtUsualText = 900;
    const QRect target = placeIn(roomOf(0));
    // QPainter reads four pixels for each that it draws, so it would turn fine detail into noise.
    const QSize pixels = target.size() * devicePixelRatio();
    const bool reduces = image_.width() > 2 * pixels.width();
    if (reduces && reduced_.size() != pixels)
        reduced_ = image_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    // A tiny image keeps its pixels, where smoothing would only blur it.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < 4 * image_.width());
    for (int side = 0; side < std::ssize(overlays_); ++side) {
        const QRect room = roomOf(side);
        painter.setClipRect(room);
        painter.drawImage(placeIn(room), reduces ? reduced_ : image_);
        paintOverlay(painter, placeIn(room), overlays_[side],
                     std::max(width() / kWidthAtUsualText, 1.0));
    }
}

} // namespace arenascope
