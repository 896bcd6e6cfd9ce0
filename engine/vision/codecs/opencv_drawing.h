#pragma once

#include "engine/vision/box_outline.h"

#include <opencv2/imgproc.hpp>

namespace arenascope {

/// `canvas` is RGB. Lines and text grow with it.
inline void drawOutline(cv::Mat& canvas, const BoxOutline& outline) {
    constexpr float kFarOutside = 1e6F; // Keeps a wild box within an int.
    std::vector<cv::Point> corners;
    corners.reserve(outline.corners.size());
    for (const Position at : outline.corners)
        corners.emplace_back(cvRound(std::clamp(at.x, -kFarOutside, kFarOutside)),
                             cvRound(std::clamp(at.y, -kFarOutside, kFarOutside)));
    const cv::Scalar colour(outline.colour >> 16, (outline.colour >> 8) & 255,
                            outline.colour & 255);
    const int weight = std::max(std::max(canvas.cols, canvas.rows) / 900, 1);
    cv::polylines(canvas, corners, true, colour, 2 * weight, cv::LINE_AA);

    const double scale = 0.45 * weight;
    int descent = 0;
    const cv::Size text =
        cv::getTextSize(outline.caption, cv::FONT_HERSHEY_SIMPLEX, scale, weight, &descent);
    const cv::Size size(text.width + 4, text.height + descent + 2);
    const cv::Point top = std::ranges::min(corners, {}, &cv::Point::y);
    const cv::Rect tag(
        {std::max(std::min(top.x, canvas.cols - size.width), 0), std::max(top.y - size.height, 0)},
        size);
    cv::rectangle(canvas, tag, colour, cv::FILLED);
    cv::putText(canvas, outline.caption, tag.tl() + cv::Point(2, text.height + 2),
                cv::FONT_HERSHEY_SIMPLEX, scale, {}, weight, cv::LINE_AA);
}

} // namespace arenascope
