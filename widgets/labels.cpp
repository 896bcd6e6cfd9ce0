#include "widgets/labels.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <QEvent>
#include <QPainter>

namespace arenascope {

void setLook(QWidget* widget, Look look) {
    constexpr std::array names{"plain", "muted", "strong", "figure", "badge", "primary"};
    widget->setProperty("look", names[static_cast<int>(look)]);
}

QLabel* plainLabel(const QString& text, Look look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setLook(label, look);
    return label;
}

ElidedLabel::ElidedLabel(Look look) {
    setTextFormat(Qt::PlainText);
    setLook(this, look);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {0, fontMetrics().height()};
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip)
        setToolTip(sizeHint().width() > width() ? plainToolTip(text()) : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRect area = contentsRect();
    // Eliding measures text more finely than the size hint does, and would cut text that fits.
    const bool fits = sizeHint().width() <= width();
    painter.drawText(area, static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fits ? text()
                          : fontMetrics().elidedText(text(), Qt::ElideMiddle, area.width()));
}

void drawPlaceholder(QPainter& painter, const QRectF& area, const QString& text) {
    painter.setPen(theme().muted);
    painter.drawText(area.adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace arenascope
