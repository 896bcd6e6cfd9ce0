#pragma once

#include <QImage>
#include <QWidget>

namespace arenascope {

/// A picture at the largest size that fits, with a caption over its corner.
class FrameView : public QWidget {
public:
    FrameView();

    void setFrame(QImage image, const QString& caption = {});
    /// Shows `text` in place of a picture.
    void clear(const QString& text);
    const QImage& image() const { return image_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage image_;
    QString text_;
};

} // namespace arenascope
