#pragma once

#include "engine/hub/remote_file.h"
#include "engine/hub/repository_name.h"

#include <map>

namespace arenascope::hub {

/// A Hugging Face repository at one commit.
struct Snapshot {
    std::filesystem::path folder; ///< Where in the cache its files go.
    /// By path, each of which stays inside `folder`.
    std::map<std::string, RemoteFile> files;
};

/// Asks the server what the revision holds, in one try.
Result<Snapshot> currentSnapshot(const RepositoryName& name, const Context& context);

/// What has been downloaded, the latest first. These files have only their sizes.
std::vector<Snapshot> cachedSnapshots(const RepositoryName& name, const Settings& settings);

} // namespace arenascope::hub
