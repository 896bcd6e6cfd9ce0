#pragma once

#include "engine/core/error.h"
#include "engine/core/shape.h"

#include <filesystem>

namespace arenascope::cli {

/// One of `count` parts of a folder.
struct Shard {
    Index index = 0;
    Index count = 1;

    /// "K/N". K may count from 0 or from 1, since N stands for 0.
    static Result<Shard> parse(std::string_view text);

    /// It depends on nothing but the image's path below the folder, in any release.
    bool holds(const std::filesystem::path& image, const std::filesystem::path& folder) const;
};

} // namespace arenascope::cli
