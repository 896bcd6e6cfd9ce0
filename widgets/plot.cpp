#include "widgets/plot.h"

#include "widgets/labels.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <span>

namespace arenascope {
namespace {

constexpr double kRoomForNames = 0.35;

bool isBlank(const PlotData& data) {
    return data.xTicks.empty() ||
           std::ranges::all_of(data.series, [](const auto& line) { return line.points.empty(); });
}

/// Where values lie in a chart that is not blank.
class PlotScale {
public:
    PlotScale(const PlotData& data, const QRectF& outer, const QFont& font) : data_(data) {
        const QFontMetricsF metrics(smallFont(font));
        const double below = metrics.height() * (data.xTitle.isEmpty() ? 1 : 2) + 6;
        area = outer.adjusted(0, metrics.height() / 2 + 2, -14, -below);

        double most = data.leastTop;
        double least = HUGE_VAL;
        for (const PlotSeries& series : data.series) {
            area.setRight(std::min(
                area.right(), outer.right() - std::min(metrics.horizontalAdvance(series.name) + 12,
                                                       outer.width() * kRoomForNames)));
            for (const PlotPoint& point : series.points) {
                most = std::max({most, point.y, point.high.value_or(0)});
                least = std::min(least, point.y);
            }
        }
        if (data.logarithmicY) {
            firstPower_ = static_cast<int>(std::floor(std::log10(least)));
            ySteps = static_cast<int>(std::floor(std::log10(most))) + 1 - firstPower_;
        } else {
            yStep = tickStep(most * 1.05, std::max(3, static_cast<int>(area.height() / 24)));
            ySteps = std::max(1, static_cast<int>(std::ceil(most * 1.05 / yStep)));
        }
        area.setLeft(outer.left() + std::max(metrics.horizontalAdvance(yLabel(ySteps)), 24.0) + 10);
    }

    QString yLabel(int step) const {
        if (const int power = firstPower_ + step; data_.logarithmicY)
            return numberLocale().toString(std::pow(10, power), 'f', std::max(0, -power));
        const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(yStep) + 1e-9)));
        return numberLocale().toString(step * yStep, 'f', step == 0 ? 0 : decimals);
    }

    QPointF at(double x, double y) const {
        const double left = warp(data_.xTicks.front().value);
        const double range = warp(data_.xTicks.back().value) - left;
        const double across = range > 0 ? (warp(x) - left) / range : 0.5;
        const double steps = data_.logarithmicY ? std::log10(y) - firstPower_ : y / yStep;
        return {area.left() + area.width() * across,
                area.bottom() - area.height() * steps / ySteps};
    }

    QRectF area;
    double yStep = 1;
    int ySteps = 1;

private:
    double warp(double x) const { return data_.logarithmicX ? std::log2(x) : x; }

    const PlotData& data_;
    int firstPower_ = 0;
};

void drawPlotAxes(QPainter& painter, const QRectF& outer, const PlotData& data,
                  const PlotScale& scale) {
    const QRectF& area = scale.area;
    const double line = painter.fontMetrics().height();
    for (int step = 0; step <= scale.ySteps; ++step) {
        const double y = std::round(area.bottom() - area.height() * step / scale.ySteps);
        painter.setPen(step == 0 ? theme().border : theme().control);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(outer.left(), y - line / 2, area.left() - outer.left() - 8, line),
                         Qt::AlignRight, scale.yLabel(step));
    }
    double freeFrom = outer.left();
    for (const PlotTick& tick : data.xTicks) {
        const double width = painter.fontMetrics().horizontalAdvance(tick.label) + 2;
        const double left =
            std::min(scale.at(tick.value, 1).x() - width / 2, outer.right() - width);
        if (left < freeFrom)
            continue;
        painter.drawText(QRectF(left, area.bottom() + 5, width, line), kOneLine | Qt::AlignHCenter,
                         tick.label);
        freeFrom = left + width + 6;
    }
    painter.drawText(QRectF(area.left(), outer.bottom() - line, area.width(), line),
                     kOneLine | Qt::AlignHCenter, data.xTitle);
}

void drawSeries(QPainter& painter, const PlotSeries& series, const PlotScale& scale) {
    const QColor colour = theme().series(series.colour);
    QPolygonF line;
    QPolygonF band;
    for (const PlotPoint& point : series.points) {
        const QPointF position = scale.at(point.x, point.y);
        if (series.style == PlotSeries::Style::Steps && !line.empty())
            line.append({position.x(), line.back().y()});
        line.append(position);
        if (point.high) {
            band.append(position);
            band.prepend(scale.at(point.x, *point.high));
        }
    }
    QColor pale = colour;
    pale.setAlpha(50);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pale);
    painter.drawPolygon(band);
    painter.setPen(QPen(colour, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const bool scattered = series.style == PlotSeries::Style::Points;
    if (!scattered)
        painter.drawPolyline(line);
    if (scattered || series.style == PlotSeries::Style::Dots || line.size() == 1) {
        const double usual = scattered && line.size() > 200 ? 0.5 : 2.6;
        pale.setAlpha(110); // A large dot must not hide the others.
        for (const PlotPoint& point : series.points) {
            painter.setBrush(point.radius ? pale : colour);
            const double radius = point.radius.value_or(usual);
            painter.drawEllipse(scale.at(point.x, point.y), radius, radius);
        }
    }
}

/// Each goes to the nearest free place around its dot, with a line to it.
void drawPointLabels(QPainter& painter, const PlotData& data, const PlotScale& scale) {
    constexpr std::size_t kMostLabels = 8;
    constexpr int kWidestLabel = 200;
    std::vector<const PlotPoint*> points;
    std::vector<QRectF> taken;
    for (const PlotSeries& series : data.series) {
        for (const PlotPoint& point : series.points) {
            if (point.label.isEmpty())
                continue;
            const QPointF reach(point.radius.value_or(0), point.radius.value_or(0));
            taken.emplace_back(scale.at(point.x, point.y) - reach,
                               scale.at(point.x, point.y) + reach);
            points.push_back(&point);
        }
    }
    std::ranges::sort(points, std::greater(), &PlotPoint::radius);
    const QFontMetricsF metrics(painter.font());
    for (const PlotPoint* point : std::span(points).first(std::min(points.size(), kMostLabels))) {
        const QString text = metrics.elidedText(point->label, Qt::ElideMiddle, kWidestLabel);
        const QPointF dot = scale.at(point->x, point->y);
        for (int place = 0; place < 48; ++place) {
            const bool isLeft = place % 2 == 1;
            const int lines = (place / 4 + 1) * (place % 4 < 2 ? 1 : -1);
            const QPointF anchor = dot + QPointF(isLeft ? -16 : 16, lines * metrics.height());
            QRectF box({}, metrics.size(0, text) + QSizeF(6, 0));
            box.moveCenter(anchor + QPointF(box.width() / (isLeft ? -2 : 2), 0));
            if (!scale.area.contains(box) ||
                std::ranges::any_of(taken, std::bind_front(&QRectF::intersects, &box)))
                continue;
            painter.setPen(theme().muted);
            painter.drawLine(dot, anchor);
            painter.setPen(theme().text);
            painter.drawText(taken.emplace_back(box), kOneLine | Qt::AlignHCenter, text);
            break;
        }
    }
}

void drawGuides(QPainter& painter, const PlotData& data, const PlotScale& scale) {
    const QRectF& area = scale.area;
    if (const double y = scale.at(1, data.limit.value_or(1)).y(); data.limit && y >= area.top()) {
        painter.setPen(QPen(theme().bad, 1, Qt::DashLine));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.drawText(QPointF(area.left() + 4, y - 4), data.limitName);
    }
    if (data.marker) {
        const double x = scale.at(data.marker->value, 1).x();
        const double width = painter.fontMetrics().horizontalAdvance(data.marker->label);
        painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
        painter.drawText(QPointF(x + width + 5 < area.right() ? x + 5 : x - width - 5,
                                 area.bottom() - painter.fontMetrics().descent() - 2),
                         data.marker->label);
    }
}

/// Each name goes by its line's end, so that colour is not the only thing that tells lines apart.
void drawSeriesNames(QPainter& painter, const QRectF& outer, const PlotData& data,
                     const PlotScale& scale) {
    std::vector<std::pair<double, const PlotSeries*>> ends;
    for (const PlotSeries& series : data.series) {
        if (!series.points.empty() && !series.name.isEmpty())
            ends.emplace_back(scale.at(series.points.back().x, series.points.back().y).y(),
                              &series);
    }
    std::ranges::sort(ends);
    const QFontMetrics metrics = painter.fontMetrics();
    double baseline = 0;
    // It leaves room for the names that are still to come.
    double lowest =
        outer.bottom() - metrics.descent() - metrics.height() * static_cast<double>(ends.size());
    for (const auto& [y, series] : ends) {
        lowest += metrics.height();
        baseline =
            std::max(std::min(y + metrics.capHeight() / 2.0, lowest), baseline + metrics.height());
        painter.setPen(theme().series(series->colour));
        painter.drawText(QPointF(scale.area.right() + 10, baseline),
                         metrics.elidedText(series->name, Qt::ElideMiddle,
                                            qCeil(outer.right() - scale.area.right()) - 8));
    }
}

} // namespace

void paintPlot(QPainter& painter, const QRectF& area, const PlotData& data) {
    if (isBlank(data)) {
        drawPlaceholder(painter, area, data.placeholder);
        return;
    }
    const PlotScale scale(data, area, painter.font());
    painter.setFont(smallFont(painter.font()));
    drawPlotAxes(painter, area, data, scale);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const PlotSeries& series : data.series)
        drawSeries(painter, series, scale);
    drawSeriesNames(painter, area, data, scale);
    drawPointLabels(painter, data, scale);
    drawGuides(painter, data, scale);
}

Plot::Plot() {
    setMinimumSize(160, 90);
}

void Plot::setData(PlotData data) {
    data_ = std::move(data);
    update();
}

const PlotPoint* Plot::pointNear(QPointF position) const {
    if (isBlank(data_))
        return nullptr;
    const PlotScale scale(data_, rect(), font());
    const PlotPoint* found = nullptr;
    double nearest = 40;
    for (const PlotSeries& series : data_.series) {
        for (const PlotPoint& point : series.points) {
            const double distance = (scale.at(point.x, point.y) - position).manhattanLength();
            if (distance < nearest) {
                nearest = distance;
                found = &point;
            }
        }
    }
    return found;
}

void Plot::mousePressEvent(QMouseEvent* event) {
    if (const PlotPoint* point = pointNear(event->position()); point != nullptr && point->id)
        emit picked(*point->id);
}

bool Plot::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const PlotPoint* point = pointNear(help->pos());
    QToolTip::showText(help->globalPos(), plainToolTip(point != nullptr ? point->toolTip : ""),
                       this);
    return true;
}

void Plot::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintPlot(painter, rect(), data_);
}

} // namespace arenascope
