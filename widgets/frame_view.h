#pragma once

#include "widgets/overlay.h"

#include <QWidget>

namespace arenascope {

/// A picture at the largest size that fits, under its overlay. With several overlays, it is there
/// once for each.
class FrameView : public QWidget {
    Q_OBJECT

public:
    FrameView();

    /// `image` may be a smaller copy of the overlay's frame.
    void setFrame(QImage image, Overlay overlay = {});
    void setSides(QImage image, std::vector<Overlay> overlays);
    /// Shows `text` in place of a picture.
    void clear(const QString& text);
    const QImage& image() const { return image_; }
    const Overlay& overlay(std::size_t side = 0) const { return overlays_[side]; }
    std::size_t sides() const { return overlays_.size(); }

    /// The wheel then zooms, and dragging moves the picture.
    void allowZoom() { mayZoom_ = true; }
    /// What is at `anchor` stays there. A factor of 0 shows the whole picture.
    void zoomBy(double factor, QPointF anchor);
    double zoom() const { return zoom_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRect roomOf(int side) const;
    /// Where the whole picture lies, which may be beyond that side's room.
    QRect placeIn(const QRect& room) const;
    void moveBy(QPointF pixels);

    QImage image_;
    QImage reduced_; ///< `image_` in the screen's pixels, where those are far fewer.
    std::vector<Overlay> overlays_{1};
    QString text_;
    bool mayZoom_ = false;
    double zoom_ = 1;
    QPointF centre_{0.5, 0.5}; ///< The part of the picture that is in the middle.
    QPointF dragged_;
};

} // namespace arenascope
