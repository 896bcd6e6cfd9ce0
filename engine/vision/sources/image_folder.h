#pragma once

#include "engine/vision/sources/frame_source.h"
#include "engine/vision/sources/path_queue.h"

#include <filesystem>
#include <map>

namespace arenascope {

struct ImageListing {
    PathQueue paths;
    /// The subfolders whose images cannot be listed. They are among `paths`.
    std::map<std::string, std::error_code> unlistable;
};

/// The files below `root` that look like images and are wanted, but not those in hidden folders.
/// Links to folders are followed, but no folder is listed twice.
Result<ImageListing> listImages(const std::filesystem::path& root, const SourceOptions& options,
                                const std::stop_token& stop);

Failure unlistableFolder(std::error_code cause);

} // namespace arenascope
