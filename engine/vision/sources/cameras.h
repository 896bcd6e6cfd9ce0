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

} // namespace arenascope
