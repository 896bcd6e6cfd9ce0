#include "app/gui/live/pictures.h"

#include <vector>

namespace arenascope {

QImage pictureOf(const Image& image) {
    if (!image.pixels || image.width <= 0 || image.height <= 0)
        return {};
    return {image.pixels.get(),    image.width,
            image.height,          static_cast<qsizetype>(image.rowBytes()),
            QImage::Format_RGB888, [](void* owner) { delete static_cast<Image*>(owner); },
            new Image(image)};
}

Image imageOf(const QImage& picture) {
    const QImage rgb = picture.convertedTo(QImage::Format_RGB888);
    Image image{rgb.width(), rgb.height()};
    // Qt pads its rows.
    const auto bytes = std::make_shared<std::vector<std::uint8_t>>(image.rowBytes() * image.height);
    for (int y = 0; y < image.height; ++y)
        std::copy_n(rgb.constScanLine(y), image.rowBytes(), bytes->data() + y * image.rowBytes());
    image.pixels = {bytes, bytes->data()};
    return image;
}

QImage reducedTo(const QImage& picture, int side) {
    if (std::max(picture.width(), picture.height()) <= side)
        return picture;
    return picture.scaled(picture.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                          Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace arenascope
