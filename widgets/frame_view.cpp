#include "widgets/frame_view.h"

#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QPainter>

namespace arenascope {

FrameView::FrameView() {
    setMinimumSize(96, 96);
}

void FrameView::setFrame(QImage image, const QString& caption) {
    image_ = std::move(image);
    text_ = caption;
    update();
}

void FrameView::clear(const QString& text) {
    setFrame({}, text);
}

void FrameView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (image_.isNull()) {
        drawPlaceholder(painter, rect(), text_);
        return;
    }
    QRect target({}, image_.size().scaled(size(), Qt::KeepAspectRatio));
    target.moveCenter(rect().center());
    // A tiny image keeps its pixels, where smoothing would only blur it.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < 4 * image_.width());
    painter.drawImage(target, image_);
    if (text_.isEmpty())
        return;

    painter.setFont(strongFont(font()));
    const QString caption =
        painter.fontMetrics().elidedText(text_, Qt::ElideMiddle, target.width() - 40);
    const QRect box(target.topLeft() + QPoint(10, 10),
                    painter.fontMetrics().size(Qt::TextSingleLine, caption) + QSize(20, 10));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().good);
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(theme().onAccent);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, caption);
}

} // namespace arenascope
