#pragma once

#include "engine/vision/sources/codecs.h"

#include <opencv2/core/mat.hpp>

// The parts of Codecs that need OpenCV's videoio.

namespace arenascope {

/// Only to be read.
inline cv::Mat matrixOver(const Image& image) {
    return {image.height, image.width, CV_8UC3, const_cast<std::uint8_t*>(image.pixels.get())};
}

void silenceFfmpeg();

std::unique_ptr<Capture> captureFile(const std::filesystem::path& file);
std::unique_ptr<Capture> captureStream(const std::string& address,
                                       std::chrono::milliseconds patience);
std::unique_ptr<Capture> captureCamera(int number, std::optional<FrameSize> size);

std::unique_ptr<Encoder> encodeFile(const std::filesystem::path& file, std::string_view fourcc,
                                    FrameSize size, double framesPerSecond);
Index countPackets(const std::filesystem::path& file);

} // namespace arenascope
