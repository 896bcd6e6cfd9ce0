#pragma once

#include "engine/vision/sources/cameras.h"

#include <filesystem>

namespace arenascope {

/// How Video4Linux is reached.
struct VideoSystem {
    std::filesystem::path devices;    ///< Holds video0, video1 and so on.
    std::filesystem::path attributes; ///< Holds a folder for each of those.
    int (*control)(int descriptor, unsigned long request, void* answer) = nullptr; ///< As `ioctl`.
    bool readsPlanes = false; ///< Whether OpenCV can capture through the multi-planar API.
};

std::vector<Camera> camerasOf(const VideoSystem& system);

} // namespace arenascope
