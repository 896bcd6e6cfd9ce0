#pragma once

#include "engine/core/error.h"

#include <filesystem>
#include <optional>
#include <stop_token>

namespace arenascope {

struct ListedImage {
    std::string path;
    std::error_code unlistable; ///< Set for a subfolder whose images cannot be listed.
};

/// The files below `root` that look like images, sorted by the bytes of their paths.
/// Links to folders are followed, but no folder is listed twice.
Result<std::vector<ListedImage>> listImages(const std::filesystem::path& root,
                                            const std::stop_token& stop);

Failure unlistableFolder(std::error_code cause);

} // namespace arenascope
