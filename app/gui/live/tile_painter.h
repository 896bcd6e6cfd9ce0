#pragma once

#include "app/gui/live/thumbnails.h"

#include <QStyledItemDelegate>

namespace arenascope {

struct Tile {
    std::string file;
    QString headline;
    QString note;
    bool isBad = false;
};

/// Draws an item of a list as a thumbnail above two lines of text.
class TilePainter : public QStyledItemDelegate {
public:
    TilePainter(std::function<Tile(const QModelIndex&)> tileAt, Thumbnails& thumbnails,
                QObject* parent, int pictureHeight = 84)
        : QStyledItemDelegate(parent), tileAt_(std::move(tileAt)), thumbnails_(thumbnails),
          picture_(Thumbnails::kSide / 2, pictureHeight) {}

    QSize tileSize(const QFontMetrics& metrics) const;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return tileSize(option.fontMetrics);
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    std::function<Tile(const QModelIndex&)> tileAt_;
    Thumbnails& thumbnails_;
    QSize picture_;
};

} // namespace arenascope
