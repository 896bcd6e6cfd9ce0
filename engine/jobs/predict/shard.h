#pragma once

#include "engine/requests/request.h"

namespace arenascope {

/// It depends on nothing but the image's path below the folder, in any release.
bool isInShard(const Shard& shard, const std::filesystem::path& image,
               const std::filesystem::path& folder);

} // namespace arenascope
