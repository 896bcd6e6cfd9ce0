#pragma once

#include "engine/vision/sources/frame_source.h"

namespace arenascope {

struct Camera {
    std::string source; ///< "camera:N".
    std::string name;
    std::vector<FrameSize> sizes; ///< The smallest first. Empty if it cannot be asked.
};

/// The devices that capture video, those too that the user may not open.
std::vector<Camera> listCameras();

/// Says why a camera cannot be used, where the system knows.
Status checkCameraDevice(int number);

/// What an `errno` from opening `device`, or from claiming it, means to the user.
Failure cameraFault(const std::string& device, int cause);

} // namespace arenascope
