#include "widgets/overlay.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace arenascope {
namespace {

constexpr QColor kOverlayInk{0x0c, 0x14, 0x1e};
constexpr QColor kOverlayShade{0x0c, 0x14, 0x1e, 170};

constexpr std::size_t kCocoJoints = 17;
constexpr std::array<std::array<int, 2>, 19> kCocoBones{{{15, 13},
                                                         {13, 11},
                                                         {16, 14},
                                                         {14, 12},
                                                         {11, 12},
                                                         {5, 11},
                                                         {6, 12},
                                                         {5, 6},
                                                         {5, 7},
                                                         {6, 8},
                                                         {7, 9},
                                                         {8, 10},
                                                         {1, 2},
                                                         {0, 1},
                                                         {0, 2},
                                                         {1, 3},
                                                         {2, 4},
                                                         {3, 5},
                                                         {4, 6}}};

QSizeF tagSize(const QPainter& painter, const QString& text) {
    const QFontMetricsF metrics(painter.font());
    return {metrics.horizontalAdvance(text) + 10, metrics.height() + 3};
}

QString fittedTag(const QPainter& painter, const QString& text, double room) {
    return QFontMetricsF(painter.font()).elidedText(oneLine(text), Qt::ElideMiddle, room - 10);
}

void paintTag(QPainter& painter, const QRectF& area, const QString& text,
              std::optional<int> colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour ? overlayColour(*colour) : kOverlayShade);
    painter.drawRoundedRect(area, 3, 3);
    painter.setPen(colour ? kOverlayInk : QColor(Qt::white));
    painter.drawText(area, Qt::AlignCenter | Qt::TextSingleLine, text);
}

void paintBones(QPainter& painter, const OverlayFigure& figure, const QTransform& toTarget) {
    for (const QPen& pen : {QPen(kOverlayShade, 4.5), QPen(overlayColour(figure.colour), 3)}) {
        painter.setPen(pen);
        for (const auto& [from, to] : kCocoBones) {
            painter.setOpacity(std::min(figure.points[from].opacity, figure.points[to].opacity));
            painter.drawLine(toTarget.map(QLineF(figure.points[from].at, figure.points[to].at)));
        }
    }
}

void paintFigure(QPainter& painter, const OverlayFigure& figure, const QTransform& toTarget) {
    if (figure.points.size() == kCocoJoints)
        paintBones(painter, figure, toTarget);
    QPolygonF places;
    for (const OverlayPoint& point : figure.points)
        places << toTarget.map(point.at);
    // The dots shrink with the room that each has, so that a mesh does not hide its face.
    const QSizeF extent = places.boundingRect().size();
    const double spacing =
        std::max(extent.width(), extent.height()) / std::sqrt(static_cast<double>(places.size()));
    const double radius = places.size() == 1 ? 3 : std::clamp(spacing / 6, 0.45, 3.0);
    painter.setPen(radius > 2 ? QPen(kOverlayShade, 1) : QPen(Qt::NoPen));
    painter.setBrush(overlayColour(figure.colour));
    for (qsizetype i = 0; i < places.size(); ++i) {
        painter.setOpacity(figure.points[i].opacity);
        painter.drawEllipse(places[i], radius, radius);
    }
    painter.setOpacity(1);
}

void paintBoxLabels(QPainter& painter, const QRectF& target, const Overlay& overlay,
                    const QTransform& toTarget) {
    std::vector<QRectF> taken;
    for (const OverlayBox& box : overlay.boxes) {
        const QRectF area = toTarget.mapRect(box.area);
        if (!area.adjusted(-1, -1, 1, 1).intersects(target))
            continue;
        // The corner of the rectangle around a rotated box may be far from the box.
        const QPointF anchor = box.corners.empty()
                                   ? area.topLeft()
                                   : toTarget.map(std::ranges::min(box.corners, {}, &QPointF::y));
        const bool crowded =
            overlay.boxes.size() > 4 && tagSize(painter, box.label).width() > 2 * area.width();
        for (const QString& label : {crowded ? QString() : box.label, box.briefLabel}) {
            const QString text = fittedTag(painter, label, target.width());
            QRectF tag({}, tagSize(painter, text));
            tag.moveLeft(
                std::max(std::min(anchor.x() - 1, target.right() - tag.width()), target.left()));
            tag.moveTop(std::max(anchor.y() - tag.height(), target.top()));
            const auto covered = [&](const QRectF& other) { return other.intersects(tag); };
            if (text.isEmpty() || std::ranges::any_of(taken, covered))
                continue;
            paintTag(painter, tag, text, box.colour);
            taken.push_back(tag);
            break;
        }
    }
}

void paintFooter(QPainter& painter, const QRectF& target, const QString& text) {
    constexpr double kLargest = 1.7;
    const double scale =
        std::clamp((target.width() - 30) / tagSize(painter, text).width(), 1.0, kLargest);
    painter.translate(target.bottomLeft() + QPointF(8, -8));
    painter.scale(scale, scale);
    const QString fitted = fittedTag(painter, text, (target.width() - 16) / scale);
    const QSizeF size = tagSize(painter, fitted);
    paintTag(painter, {{0, -size.height()}, size}, fitted, std::nullopt);
}

/// It covers the frame, but for what its masks cover.
OverlayLayer veilOf(const Overlay& overlay) {
    constexpr int kLongestSide = 640;
    QImage veil(overlay.frame.scaled(kLongestSide, kLongestSide, Qt::KeepAspectRatio)
                    .toSize()
                    .expandedTo({1, 1}),
                QImage::Format_ARGB32_Premultiplied);
    veil.fill(kOverlayInk);
    const QTransform toFrame = QTransform::fromScale(overlay.frame.width() / veil.width(),
                                                     overlay.frame.height() / veil.height());
    QPainter painter(&veil);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    for (const OverlayLayer& layer : overlay.layers) {
        if (!layer.image.hasAlphaChannel())
            continue;
        QImage solid = layer.image.convertedTo(QImage::Format_ARGB32_Premultiplied);
        for (QRgb& pixel :
             std::span(reinterpret_cast<QRgb*>(solid.bits()), solid.sizeInBytes() / sizeof(QRgb)))
            pixel = qAlpha(pixel) > 0 ? ~QRgb{0} : 0;
        painter.setTransform(layer.toFrame * toFrame.inverted());
        painter.drawImage(0, 0, solid);
    }
    painter.end();
    return {veil, toFrame};
}

} // namespace

QColor overlayColour(int index) {
    constexpr std::array<QRgb, kOverlayColours> kHues{0x48c296, 0xf0a53a, 0x56b4e9, 0xf0e442,
                                                      0xd98cbb, 0xf2745c, 0xe8e8e8};
    return kHues[static_cast<unsigned>(index) % kHues.size()];
}

Overlay OverlayParts::of(Overlay overlay) const {
    const auto isMask = [](const OverlayLayer& layer) { return layer.image.hasAlphaChannel(); };
    const bool cutsOut = !background && std::ranges::any_of(overlay.layers, isMask);
    const OverlayLayer veil = cutsOut ? veilOf(overlay) : OverlayLayer();
    if (!masks || cutsOut)
        std::erase_if(overlay.layers, isMask);
    if (cutsOut)
        overlay.layers.push_back(veil);
    if (!boxes)
        overlay.boxes.clear();
    for (OverlayBox& box : overlay.boxes)
        if (!labels)
            box.label = box.briefLabel = QString();
    if (!points)
        overlay.figures.clear();
    if (!captions)
        overlay.captions.clear();
    return overlay;
}

void paintOverlay(QPainter& painter, const QRectF& place, const Overlay& overlay, double weight) {
    if (overlay.frame.isEmpty())
        return;
    const QRectF target(place.topLeft() / weight, place.size() / weight);
    const QTransform toTarget(target.width() / overlay.frame.width(), 0, 0,
                              target.height() / overlay.frame.height(), target.left(),
                              target.top());
    painter.save();
    painter.scale(weight, weight);
    // A zoomed frame reaches past the clip, and its words must stay in sight.
    const QRectF seen = painter.hasClipping() ? target & painter.clipBoundingRect() : target;
    painter.setClipRect(seen);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QTransform outer = painter.transform();
    for (const OverlayLayer& layer : overlay.layers) {
        painter.setTransform(layer.toFrame * toTarget * outer);
        painter.drawImage(0, 0, layer.image);
    }
    painter.setTransform(outer);

    painter.setBrush(Qt::NoBrush);
    for (const OverlayBox& box : overlay.boxes) {
        // A dark edge keeps the line visible on a background of its own colour.
        const int width = box.isDashed ? 1 : 2;
        for (QPen pen : {QPen(kOverlayShade, width + 1), QPen(overlayColour(box.colour), width)}) {
            if (box.isDashed)
                pen.setDashPattern({6 / pen.widthF(), 4 / pen.widthF()});
            painter.setPen(pen);
            if (box.corners.empty())
                painter.drawRoundedRect(toTarget.mapRect(box.area), 2, 2);
            else
                painter.drawPolygon(toTarget.map(box.corners));
        }
    }
    for (const OverlayFigure& figure : overlay.figures)
        paintFigure(painter, figure, toTarget);

    const QFont font = strongFont(painter.font());
    painter.setFont(overlay.boxes.size() > 4 ? smallFont(font) : font);
    paintBoxLabels(painter, seen, overlay, toTarget);
    painter.setFont(font);
    QPointF corner = seen.topLeft() + QPointF(8, 8);
    for (const OverlayCaption& caption : overlay.captions) {
        const QString text = fittedTag(painter, caption.text, seen.width() - 20);
        const QRectF tag(corner, tagSize(painter, text) + QSizeF(4, 2));
        paintTag(painter, tag, text, caption.colour);
        corner.ry() += tag.height() + 3;
    }
    if (!overlay.footer.isEmpty())
        paintFooter(painter, seen, overlay.footer);
    painter.restore();
}

QImage withOverlay(const QImage& frame, const Overlay& overlay, const QFont& font) {
    constexpr double kSmallestSide = 320;
    constexpr double kLargestEnlargedSide = 4096;
    constexpr double kSideAtUsualText = 900;
    const double side = std::max(frame.width(), frame.height());
    const double blocks = std::ceil(kSmallestSide / side);
    double scale = blocks;
    for (const OverlayLayer& layer : overlay.layers) {
        if (!layer.image.hasAlphaChannel() && layer.toFrame.isInvertible())
            scale = std::max(scale, 1 / std::sqrt(std::abs(layer.toFrame.determinant())));
    }
    scale = std::max(std::min(scale, kLargestEnlargedSide / side), 1.0);

    QImage canvas = frame
                        .scaled(frame.size() * scale, Qt::IgnoreAspectRatio,
                                scale == blocks ? Qt::FastTransformation : Qt::SmoothTransformation)
                        .convertedTo(QImage::Format_RGB32);
    QPainter painter(&canvas);
    painter.setFont(font);
    paintOverlay(painter, canvas.rect(), overlay, std::max(side * scale / kSideAtUsualText, 1.0));
    painter.end();
    return canvas.convertedTo(QImage::Format_RGB888);
}

QImage withOverlays(const QImage& frame, std::span<const Overlay> overlays, const QFont& font) {
    QImage first = withOverlay(frame, overlays.front(), font);
    if (overlays.size() == 1)
        return first;
    QImage all(first.width() * static_cast<int>(overlays.size()), first.height(), first.format());
    QPainter painter(&all);
    for (int side = 0; side < std::ssize(overlays); ++side)
        painter.drawImage(first.rect().translated(side * first.width(), 0),
                          side == 0 ? first : withOverlay(frame, overlays[side], font));
    painter.end();
    return all;
}

} // namespace arenascope
