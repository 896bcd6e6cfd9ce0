#include "widgets/frame_view.h"

#include "widgets/labels.h"

#include <QPainter>

namespace arenascope {

FrameView::FrameView() {
    setMinimumSize(96, 96);
}

void FrameView::setFrame(QImage image, Overlay overlay) {
    image_ = std::move(image);
    reduced_ = {};
    overlay_ = std::move(overlay);
    update();
}

void FrameView::clear(const QString& text) {
    text_ = text;
    setFrame({});
}

void FrameView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (image_.isNull()) {
        drawPlaceholder(painter, rect(), text_);
        return;
    }
    QRect target({}, image_.size().scaled(size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    target.moveCenter(rect().center());
    // QPainter reads four pixels for each that it draws, so it would turn fine detail into noise.
    const QSize pixels = target.size() * devicePixelRatio();
    const bool reduces = image_.width() > 2 * pixels.width();
    if (reduces && reduced_.size() != pixels)
        reduced_ = image_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    // A tiny image keeps its pixels, where smoothing would only blur it.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < 4 * image_.width());
    painter.drawImage(target, reduces ? reduced_ : image_);
    paintOverlay(painter, target, overlay_);
}

} // namespace arenascope
