#include "widgets/histogram.h"

#include "widgets/theme.h"

#include <QPainter>

namespace arenascope {

Histogram::Histogram() {
    setAccessibleName(tr("Histogram"));
    setMinimumHeight(84);
    hide();
}

void Histogram::setCounts(std::vector<std::int64_t> counts, const QString& low,
                          const QString& high) {
    counts_ = std::move(counts);
    low_ = low;
    high_ = high;
    setVisible(!counts_.empty());
    update();
}

void Histogram::paintEvent(QPaintEvent*) {
    if (counts_.empty())
        return;
    QPainter painter(this);
    painter.setFont(smallFont(font()));
    painter.setPen(theme().muted);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, low_);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, high_);

    const double floor = height() - painter.fontMetrics().height() - 2;
    const double step = width() / static_cast<double>(counts_.size());
    const auto most = static_cast<double>(std::max<std::int64_t>(std::ranges::max(counts_), 1));
    painter.fillRect(QRectF(0, floor, width(), 1), theme().border);
    for (double left = 0; const std::int64_t count : counts_) {
        // A lone outlier is what a reader looks for, so no bar is too low to see.
        const double tall =
            count == 0 ? 0 : std::max(floor * static_cast<double>(count) / most, 2.0);
        painter.fillRect(QRectF(left, floor - tall, std::max(step - 1, 1.0), tall), theme().accent);
        left += step;
    }
}

} // namespace arenascope
