#pragma once

#include "widgets/overlay.h"

#include <QWidget>

namespace arenascope {

/// A picture at the largest size that fits, under its overlay.
class FrameView : public QWidget {
    Q_OBJECT

public:
    FrameView();

    /// `image` may be a smaller copy of the overlay's frame.
    void setFrame(QImage image, Overlay overlay = {});
    /// Shows `text` in place of a picture.
    void clear(const QString& text);
    const QImage& image() const { return image_; }
    const Overlay& overlay() const { return overlay_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage image_;
    QImage reduced_; ///< `image_` in the screen's pixels, where those are far fewer.
    Overlay overlay_;
    QString text_;
};

} // namespace arenascope
