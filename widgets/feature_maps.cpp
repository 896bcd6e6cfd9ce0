#include "widgets/feature_maps.h"

#include "widgets/labels.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace arenascope {

void FeatureMaps::setMaps(std::vector<FeatureMap> maps, const QString& placeholder) {
    maps_ = std::move(maps);
    placeholder_ = placeholder;
    updateGeometry();
    update();
}

QRgb FeatureMaps::colourOf(double value) {
    if (!std::isfinite(value))
        return qRgb(0xff, 0x2d, 0x7a);
    constexpr std::array<QColor, 4> kStops{
        {{0x0b, 0x10, 0x22}, {0x1f, 0x5c, 0xa8}, {0x56, 0xc2, 0xc9}, {0xff, 0xf4, 0xc2}}};
    const double place = std::clamp(value, 0.0, 1.0) * (kStops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), kStops.size() - 2);
    return blend(kStops[below], kStops[below + 1], place - static_cast<double>(below)).rgb();
}

QRect FeatureMaps::cell(int index, int width) const {
    constexpr int kGap = 4;
    const int side = maps_.size() <= 8 ? 112 : 56;
    const QSize room =
        maps_.size() == 1 ? QSize(std::max(width, 1), 2 * side) : QSize(2 * side, side);
    const QSize size =
        maps_.front().picture.size().scaled(room, Qt::KeepAspectRatio).expandedTo({8, 8});
    const int columns = std::max((width + kGap) / (size.width() + kGap), 1);
    return {
        QPoint(index % columns * (size.width() + kGap), index / columns * (size.height() + kGap)),
        size};
}

int FeatureMaps::heightForWidth(int width) const {
    return maps_.empty() ? 0 : cell(static_cast<int>(maps_.size()) - 1, width).bottom() + 1;
}

bool FeatureMaps::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (int index = 0; index < std::ssize(maps_); ++index)
        if (const QRect area = cell(index, width()); area.contains(help->pos()))
            QToolTip::showText(help->globalPos(), plainToolTip(maps_[index].toolTip), this, area);
    return true;
}

void FeatureMaps::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    if (maps_.empty())
        drawPlaceholder(painter, rect(), placeholder_);
    for (int index = 0; index < std::ssize(maps_); ++index)
        if (const QRect area = cell(index, width()); area.intersects(event->rect()))
            painter.drawImage(area, maps_[index].picture);
}

} // namespace arenascope
