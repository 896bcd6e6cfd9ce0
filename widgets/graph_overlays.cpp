#include "widgets/graph_overlays.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace arenascope {
namespace {

constexpr double kMinimapPadding = 7;

} // namespace

Minimap::Minimap(const std::shared_ptr<const GraphScene>& scene, const GraphMarks& marks,
                 QWidget* parent)
    : QWidget(parent), scene_(scene), marks_(marks) {
    setAccessibleName(tr("Map of the graph"));
    setCursor(Qt::PointingHandCursor);
}

void Minimap::redraw() {
    picture_ = {};
    update();
}

void Minimap::setViewport(const QRectF& viewport) {
    viewport_ = viewport;
    update();
}

QTransform Minimap::fromScene() const {
    constexpr double kLargestScale = 0.1;
    const QSizeF room = QSizeF(size()) - QSizeF(2 * kMinimapPadding, 2 * kMinimapPadding);
    const QSizeF whole = scene_->bounds.size().expandedTo({1, 1});
    const double across = std::min(room.width() / whole.width(), kLargestScale);
    const double down = std::min(room.height() / whole.height(), kLargestScale);
    return {across,
            0,
            0,
            down,
            (width() - whole.width() * across) / 2,
            (height() - whole.height() * down) / 2};
}

void Minimap::drawPicture() {
    picture_ = QPixmap(size() * devicePixelRatioF());
    picture_.setDevicePixelRatio(devicePixelRatioF());
    picture_.fill(Qt::transparent);
    QPainter painter(&picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setRenderHint(QPainter::Antialiasing, false);

    const QTransform transform = fromScene();
    const QColor plain = blend(theme().card, theme().muted, 0.6);
    for (const bool standsOut : {false, true}) { // Many nodes share a pixel, so these come last.
        QRect last;
        for (int position = 0; position < std::ssize(scene_->boxes); ++position) {
            const bool found = marks_.isFound(position);
            if (standsOut != (found || scene_->nodes[position].isFlagged()))
                continue;
            const QRect box = transform.mapRect(scene_->boxes[position]).toAlignedRect();
            if (std::exchange(last, box) != box)
                painter.fillRect(box, found       ? theme().warning
                                      : standsOut ? stripeColour(scene_->nodes[position].kind, {})
                                                  : plain);
        }
    }
}

void Minimap::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        redraw();
}

void Minimap::paintEvent(QPaintEvent*) {
    if (!scene_)
        return;
    if (picture_.size() != size() * devicePixelRatioF())
        drawPicture();
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    QRectF frame = fromScene().mapRect(viewport_);
    const double grow = std::max(0.0, (5 - frame.height()) / 2);
    frame = frame.adjusted(0, -grow, 0, grow) & QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5);
    QColor wash = theme().accent;
    wash.setAlphaF(0.2F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().accent);
    painter.setBrush(wash);
    painter.drawRoundedRect(frame, 2, 2);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (scene_)
        emit pointed(fromScene().inverted().map(event->position()));
}

void paintLegend(QPainter& painter, const Legend& legend, QPointF corner) {
    constexpr double kPadding = 8;
    constexpr double kSwatch = 9;
    constexpr double kRamp = 64;
    struct Part {
        QBrush swatch;
        double swatchWidth = 0;
        QString text;
    };
    std::vector<Part> parts;
    parts.reserve(legend.entries.size());
    for (const Legend::Entry& entry : legend.entries)
        parts.push_back({stripeColour(entry.kind, entry.look), kSwatch, entry.name});
    if (!legend.hottest.isEmpty()) {
        QLinearGradient ramp(0, 0, 1, 0);
        ramp.setCoordinateMode(QGradient::ObjectMode);
        ramp.setStops({{0, theme().border}, {1, stripeColour({}, {.heat = 1})}});
        parts.insert(parts.end(),
                     {{.text = numberLocale().toString(0)}, {ramp, kRamp, legend.hottest}});
    }
    if (!legend.note.isEmpty())
        parts.push_back({.text = legend.note});

    const QFontMetricsF metrics(painter.font());
    const auto widthOf = [&](const Part& part) {
        return part.swatchWidth + (part.swatchWidth > 0 ? 5 : 0) +
               metrics.horizontalAdvance(part.text) + kPadding;
    };
    QRectF row(corner - QPointF(0, metrics.height() + kPadding), corner + QPointF(kPadding, 0));
    for (const Part& part : parts)
        row.setRight(row.right() + widthOf(part));
    if (parts.empty())
        return;

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().card);
    painter.drawRoundedRect(row, 6, 6);
    for (double left = row.left() + kPadding; const Part& part : parts) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(part.swatch);
        painter.drawRoundedRect(
            QRectF(left, row.center().y() - kSwatch / 2, part.swatchWidth, kSwatch), 2, 2);
        painter.setPen(theme().muted);
        painter.drawText(QRectF(left, row.top(), widthOf(part) - kPadding, row.height()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, part.text);
        left += widthOf(part);
    }
}

} // namespace arenascope
