#pragma once

#include "engine/vision/image.h"

#include <QImage>

namespace arenascope {

/// Shares the pixels. Null for an empty image.
QImage pictureOf(const Image& image);
Image imageOf(const QImage& picture);

/// `picture`, made smaller if a side is longer than `side`.
QImage reducedTo(const QImage& picture, int side);

} // namespace arenascope
