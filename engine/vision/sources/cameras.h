#pragma once

#include "engine/vision/sources/frame_source.h"

namespace arenascope {

/// The source that stands for `firstCamera`.
inline constexpr const char* kFirstCamera = "camera:first";

struct Camera {
    std::string source; ///< "camera:N".
    std::string name;
    std::vector<FrameSize> sizes; ///< The smallest first. Empty if it cannot be asked.
    bool opens = true;            ///< False if the user has no right to it.
};

/// The devices that stream pictures, those too that the user may not open.
std::vector<Camera> listCameras();

/// The source of the first that opens, or else of the first, whose fault the user should hear.
/// A busy one is not passed over, since the next is often the same webcam's infrared sensor.
Result<std::string> firstCamera(const std::vector<Camera>& cameras);

/// Of YUYV and MJPG at the size that is nearest, the one with more frames a second. At equal rates
/// it is YUYV, which needs no decoding. With no size, it looks for 640×480.
CameraMode fastestMode(int number, std::optional<FrameSize> size);

/// Says why a camera cannot be used, where the system knows.
Status checkCameraDevice(int number);

/// What an `errno` from opening `device`, or from claiming it, means to the user.
Failure cameraFault(const std::string& device, int cause);

} // namespace arenascope
