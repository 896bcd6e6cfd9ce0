#include "engine/vision/sources/cameras.h"

namespace arenascope {

Result<std::string> firstCamera(const std::vector<Camera>& cameras) {
    if (cameras.empty())
        return systemFailure("no camera that gives pictures is connected; plug one in, or choose a "
                             "folder of images");
    const auto first = std::ranges::find(cameras, true, &Camera::opens);
    return (first == cameras.end() ? cameras.front() : *first).source;
}

} // namespace arenascope
