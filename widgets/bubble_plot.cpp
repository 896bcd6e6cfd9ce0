#include "widgets/bubble_plot.h"

#include "widgets/labels.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>

#include <cmath>

namespace arenascope {
namespace {

/// Whole steps that cover a range.
struct SteppedAxis {
    SteppedAxis(double low, double high, int mostSteps)
        : step(tickStep(high - low, std::max(mostSteps, 2))), first(std::floor(low / step) * step),
          steps(std::max(1, static_cast<int>(std::ceil((high - first) / step)))) {}

    double shareOf(double value) const { return (value - first) / (step * steps); }
    double valueOf(int index) const { return first + index * step; }
    QString label(int index) const {
        return numberLocale().toString(
            valueOf(index), 'f',
            std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9))));
    }

    double step;
    double first;
    int steps;
};

struct BubbleScale {
    static BubbleScale of(const BubbleData& data, const QRectF& outer, const QFont& font) {
        constexpr double kLeastMargin = 0.5;
        const double line = QFontMetricsF(font).height();
        const QRectF area = outer.adjusted(40, line / 2, -16, -2 * line - 6);
        auto [low, high] = std::ranges::minmax(data.bubbles, {}, &Bubble::y);
        const double least = std::min(low.y, data.limit.value_or(low.y));
        const double margin = std::max((high.y - least) * 0.15, kLeastMargin);
        const double right = std::max(std::ranges::max(data.bubbles, {}, &Bubble::x).x, 1e-6);
        return {
            area,
            {0, right * 1.15, static_cast<int>(area.width() / 90)},
            {std::max(least - margin, 0.0), high.y + margin, static_cast<int>(area.height() / 30)}};
    }

    QPointF at(double x, double y) const {
        return {area.left() + area.width() * across.shareOf(x),
                area.bottom() - area.height() * up.shareOf(y)};
    }

    QRectF area;
    SteppedAxis across;
    SteppedAxis up;
};

QRectF circleOf(const Bubble& bubble, const BubbleScale& scale) {
    const double radius = std::max(13 * std::sqrt(bubble.area), 4.0);
    return {scale.at(bubble.x, bubble.y) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

void drawBubbleAxes(QPainter& painter, const QRectF& outer, const BubbleData& data,
                    const BubbleScale& scale) {
    const QRectF& area = scale.area;
    const double line = painter.fontMetrics().height();
    for (int step = 0;
         step <= scale.up.steps && scale.up.valueOf(step) < data.ceiling + scale.up.step / 2;
         ++step) {
        const double y = std::round(area.bottom() - area.height() * step / scale.up.steps);
        painter.setPen(theme().control);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(outer.left(), y - line / 2, area.left() - outer.left() - 8, line),
                         Qt::AlignRight, scale.up.label(step));
    }
    for (int step = 0; step <= scale.across.steps; ++step)
        painter.drawText(QRectF(area.left() + area.width() * step / scale.across.steps - 40,
                                area.bottom() + 5, 80, line),
                         kOneLine | Qt::AlignHCenter, scale.across.label(step));
    painter.drawText(QRectF(area.left(), outer.bottom() - line, area.width(), line),
                     kOneLine | Qt::AlignHCenter, data.xTitle);
    if (!data.limit)
        return;
    const double y = scale.at(0, *data.limit).y();
    painter.setPen(QPen(theme().bad, 1, Qt::DashLine));
    painter.drawLine(QLineF(area.left(), y, area.right(), y));
    painter.drawText(QRectF(area.left() + 4, y + 2, area.width(), line), kOneLine, data.limitLabel);
}

/// Above, below or beside its bubble: wherever it first covers nothing.
QRectF placeLabel(QSizeF size, const QRectF& circle, const QRectF& outer,
                  const std::vector<QRectF>& taken) {
    const QPointF centre = circle.center();
    const double across = (circle.width() + size.width()) / 2 + 5;
    const double down = (circle.height() + size.height()) / 2 + 2;
    std::optional<QRectF> first;
    for (const QPointF offset : {QPointF(0, -down),
                                 {0, down},
                                 {-across, 0},
                                 {across, 0},
                                 {-across, -down},
                                 {-across, down},
                                 {0, -2 * down},
                                 {0, 2 * down}}) {
        QRectF place({}, size);
        place.moveCenter(centre + offset);
        place.moveRight(std::min(place.right(), outer.right()));
        if (outer.contains(place) && std::ranges::none_of(taken, [&](const QRectF& other) {
                return other.intersects(place);
            }))
            return place;
        first = first.value_or(place);
    }
    return *first;
}

} // namespace

BubblePlot::BubblePlot() {
    setMinimumSize(240, 140);
}

void BubblePlot::setData(BubbleData data) {
    data_ = std::move(data);
    update();
}

const Bubble* BubblePlot::bubbleNear(QPointF position) const {
    if (data_.bubbles.empty())
        return nullptr;
    const BubbleScale scale = BubbleScale::of(data_, rect(), smallFont(font()));
    const auto distance = [&](const Bubble& bubble) {
        return QLineF(scale.at(bubble.x, bubble.y), position).length();
    };
    const Bubble& nearest = *std::ranges::min_element(data_.bubbles, {}, distance);
    return distance(nearest) < 30 ? &nearest : nullptr;
}

void BubblePlot::mousePressEvent(QMouseEvent* event) {
    if (const Bubble* bubble = bubbleNear(event->position()))
        emit picked(bubble->id);
}

bool BubblePlot::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const Bubble* bubble = bubbleNear(static_cast<QHelpEvent*>(event)->pos());
        setToolTip(bubble != nullptr ? plainToolTip(bubble->toolTip) : QString());
    }
    return QWidget::event(event);
}

void BubblePlot::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (data_.bubbles.empty()) {
        drawPlaceholder(painter, rect(), data_.placeholder);
        return;
    }
    painter.setFont(smallFont(font()));
    const BubbleScale scale = BubbleScale::of(data_, rect(), painter.font());
    drawBubbleAxes(painter, rect(), data_, scale);
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<QRectF> taken;
    for (const Bubble& bubble : data_.bubbles) {
        painter.setPen(bubble.isRinged ? QPen(theme().text, 2) : QPen(theme().card));
        painter.setBrush(theme().series(bubble.colour));
        painter.drawEllipse(taken.emplace_back(circleOf(bubble, scale)));
    }
    painter.setFont(strongFont(painter.font()));
    for (const Bubble& bubble : data_.bubbles) {
        const QString label =
            painter.fontMetrics().elidedText(bubble.label, Qt::ElideMiddle, width() / 3);
        const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, label);
        taken.push_back(placeLabel(size, circleOf(bubble, scale), rect(), taken));
        painter.setPen(theme().series(bubble.colour));
        painter.drawText(taken.back(), kOneLine, label);
    }
}

} // namespace arenascope
