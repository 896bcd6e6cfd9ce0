#pragma once

#include "engine/vision/sources/codecs.h"

// The parts of Codecs that need OpenCV's videoio.

namespace arenascope {

std::unique_ptr<Capture> captureCamera(int number, const CameraMode& mode);

std::unique_ptr<Encoder> encodeFile(const std::filesystem::path& file, std::string_view fourcc,
                                    FrameSize size, double framesPerSecond);

} // namespace arenascope
