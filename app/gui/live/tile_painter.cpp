#include "app/gui/live/tile_painter.h"

#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QPainter>

namespace arenascope {
namespace {

constexpr int kTileMargin = 4;

} // namespace

QSize TilePainter::tileSize(const QFontMetrics& metrics) const {
    return picture_ + QSize(2 * kTileMargin, 2 * kTileMargin + 2 * metrics.height());
}

void TilePainter::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    const Tile tile = tileAt_(index);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state & QStyle::State_Selected) {
        painter->setPen(QPen(theme().accent, option.state & QStyle::State_HasFocus ? 2 : 1));
        painter->setBrush(blend(theme().card, theme().accent, 0.16));
        painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 5, 5);
    }
    const QRect place(option.rect.topLeft() + QPoint(kTileMargin, kTileMargin), picture_);
    painter->fillRect(place, theme().control);
    if (const QImage image = thumbnails_.get(tile.file); !image.isNull()) {
        QRect target({}, image.size().scaled(picture_, Qt::KeepAspectRatio));
        target.moveCenter(place.center());
        painter->setRenderHint(QPainter::SmoothPixmapTransform, target.width() < 4 * image.width());
        painter->drawImage(target, image);
    }

    painter->setFont(smallFont(option.font));
    QRect line(place.left(), place.bottom() + 3, place.width(), option.fontMetrics.height());
    const auto write = [&](const QString& text, const QColor& colour) {
        painter->setPen(colour);
        painter->drawText(line, kOneLine,
                          painter->fontMetrics().elidedText(text, Qt::ElideMiddle, line.width()));
        line.translate(0, line.height() - 1);
    };
    write(tile.headline, tile.isBad ? theme().bad : theme().text);
    write(tile.note, theme().muted);
    painter->restore();
}

} // namespace arenascope
