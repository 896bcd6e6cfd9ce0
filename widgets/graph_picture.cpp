#include "widgets/graph_picture.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <cmath>

namespace arenascope {
namespace {

/// With room for the labels of the edges, which the layout does not know of.
QRectF framedBounds(const GraphScene& scene) {
    return scene.bounds.adjusted(-24, -24, 150, 24);
}

} // namespace

QByteArray graphAsSvg(const GraphScene& scene, const GraphMarks& marks, const QString& title) {
    const QRectF bounds = framedBounds(scene);
    QBuffer bytes;
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setSize(bounds.size().toSize());
    svg.setViewBox(bounds);
    svg.setResolution(QImage(1, 1, QImage::Format_RGB32).logicalDpiY());
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0) // It writes the title as it is.
    svg.setTitle(oneLine(title).toHtmlEscaped());
#else
    svg.setTitle(oneLine(title));
#endif
    svg.setDescription(QStringLiteral("Arenascope"));
    QPainter painter(&svg);
    painter.fillRect(bounds, theme().window);
    paintGraph(painter, scene, marks, bounds);
    painter.end();
    return bytes.data();
}

QByteArray graphAsPng(const GraphScene& scene, const GraphMarks& marks) {
    constexpr double kMostPixels = 100e6;
    constexpr double kLongestSide = 1e6; // What libpng writes and reads.
    constexpr double kLeastScale = 0.6;
    constexpr int kTile = 16384; // QPainter's coordinates have 16 bits.
    const QRectF bounds = framedBounds(scene);
    const double scale = std::min({1.0, std::sqrt(kMostPixels / bounds.width() / bounds.height()),
                                   kLongestSide / std::max(bounds.width(), bounds.height())});
    QImage image = scale < kLeastScale
                       ? QImage()
                       : QImage((bounds.size() * scale).toSize(), QImage::Format_RGB32);
    if (image.isNull())
        return {};
    image.fill(theme().window);
    for (int top = 0; top < image.height(); top += kTile) {
        for (int left = 0; left < image.width(); left += kTile) {
            QImage tile(
                image.scanLine(top) + left * sizeof(QRgb), std::min(kTile, image.width() - left),
                std::min(kTile, image.height() - top), image.bytesPerLine(), image.format());
            QPainter painter(&tile);
            painter.translate(-left, -top);
            painter.scale(scale, scale);
            painter.translate(-bounds.topLeft());
            paintGraph(painter, scene, marks,
                       painter.transform().inverted().mapRect(QRectF(tile.rect())));
        }
    }
    QBuffer bytes;
    return image.save(&bytes, "PNG") ? bytes.data() : QByteArray();
}

} // namespace arenascope
