#pragma once

#include "engine/hub/remote_file.h"
#include "engine/hub/settings.h"

#include <map>

namespace arenascope::hub {

/// A Hugging Face repository at one commit.
struct Snapshot {
    std::filesystem::path folder; ///< Where in the cache its files go.
    /// By path, each of which stays inside `folder`.
    std::map<std::string, RemoteFile> files;
};

/// Whether it has the form `owner/repository`.
bool isRepositoryName(std::string_view name);

/// Asks the server what the main branch holds, in one try.
Result<Snapshot> currentSnapshot(const std::string& repository, const Context& context);

/// What has been downloaded, the latest first. These files have only their sizes.
std::vector<Snapshot> cachedSnapshots(const std::string& repository, const Settings& settings);

} // namespace arenascope::hub
