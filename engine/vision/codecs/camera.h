#pragma once

#include "engine/vision/sources/codecs.h"

namespace arenascope {

/// Null if the device cannot capture video.
std::unique_ptr<Capture> captureCamera(int number, const CameraMode& mode);

} // namespace arenascope
