#pragma once

#include "engine/vision/image.h"

#include <opencv2/core.hpp>

#include <array>

namespace arenascope {

/// Only to be read.
inline cv::Mat matrixOver(const Image& image) {
    return {image.height, image.width, CV_8UC3, const_cast<std::uint8_t*>(image.pixels.get())};
}

/// Shares the pixels of `rgb`, unless its rows are padded.
inline Image imageOver(const cv::Mat& rgb) {
    const auto owner = std::make_shared<cv::Mat>(rgb.isContinuous() ? rgb : rgb.clone());
    return {owner->cols, owner->rows, {owner, owner->data}};
}

/// `orientation` is EXIF's, from 1 to 8. This may change the pixels of `picture`.
inline cv::Mat turnedUpright(cv::Mat picture, int orientation) {
    if (orientation > 4)
        picture = cv::Mat(picture.t());
    // OpenCV's codes for a flip from left to right, both ways, and from top to bottom.
    constexpr std::array kFlips{1, -1, 0};
    if (const int flip = (orientation - 1) % 4; flip != 0)
        cv::flip(picture, picture, kFlips[flip - 1]);
    return picture;
}

} // namespace arenascope
