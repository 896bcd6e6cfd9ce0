#pragma once

#include "widgets/graph_painter.h"

#include <QPixmap>
#include <QWidget>

namespace arenascope {

/// The whole graph in small, with a frame round the part that is in view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    /// Both arguments outlive it.
    Minimap(const std::shared_ptr<const GraphScene>& scene, const GraphMarks& marks,
            QWidget* parent);

    /// For when the scene or its marks have changed.
    void redraw();
    void setViewport(const QRectF& viewport);

signals:
    /// The user wants this point of the scene in the middle of the view.
    void pointed(QPointF point);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override {}

private:
    /// A graph is far taller than wide, so each axis has a scale of its own.
    QTransform fromScene() const;
    void drawPicture();

    const std::shared_ptr<const GraphScene>& scene_;
    const GraphMarks& marks_;
    QRectF viewport_;
    QPixmap picture_;
};

/// What the colours of the nodes mean.
struct Legend {
    struct Entry {
        QString name;
        NodeNote look;
        GraphNode::Kind kind = GraphNode::Kind::Plain;
    };
    std::vector<Entry> entries;
    /// For a scale of heat in their place: what its hottest end stands for.
    QString hottest;
    QString note; ///< Shown alone where there is nothing to explain yet.
};

/// In a row whose bottom left is at `corner`.
void paintLegend(QPainter& painter, const Legend& legend, QPointF corner);

} // namespace arenascope
