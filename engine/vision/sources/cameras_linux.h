#pragma once

#include "engine/vision/sources/cameras.h"
#include "engine/vision/sources/video_device.h"

namespace arenascope {

std::vector<Camera> camerasOf(const VideoSystem& system);

} // namespace arenascope
