#include "engine/vision/sources/cameras.h"

// For systems other than Linux, where only OpenCV knows the cameras, and only by opening them.

namespace arenascope {

std::vector<Camera> listCameras() {
    return {{"camera:0", "camera:0"}};
}

CameraMode fastestMode(int /*number*/, std::optional<FrameSize> size) {
    return {size};
}

Status checkCameraDevice(int) {
    return {};
}

Failure cameraFault(const std::string& device, int cause) {
    return systemFailure("cannot open the camera at {}: {}", device, systemReason(cause));
}

} // namespace arenascope
