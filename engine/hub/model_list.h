#pragma once

#include "engine/core/shape.h"
#include "engine/hub/remote_file.h"
#include "engine/hub/settings.h"

#include <map>

namespace arenascope::hub {

/// A model that is known by a short name.
struct ListedModel {
    std::string name;
    std::string title;
    std::string task;
    std::string licence;
    std::string fileName; ///< In the cache.
    RemoteFile file;
    std::string recipe;                ///< The text of its recipe file.
    std::map<std::string, Index> dims; ///< Sizes for the dimensions that it leaves open.
};

Result<std::vector<ListedModel>> readModelList(const Settings& settings);

} // namespace arenascope::hub
