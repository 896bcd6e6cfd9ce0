#pragma once

#include "engine/hub/snapshot.h"

namespace arenascope::hub {

/// The paths of the ONNX files or, if there are none, of the safetensors files that fit a built-in
/// network. Only the start of those is downloaded. `folder` ends in a slash, or is empty.
Result<std::vector<std::string>> modelFilesIn(const Snapshot& snapshot, const std::string& folder,
                                              const Context& context);

/// The paths of the external data of the model at `path`, which must be in the cache.
Result<std::vector<std::string>> dataFilesOf(const Snapshot& snapshot, const std::string& path);

/// The paths of the files that say how the model at `path` takes its images, and name its classes.
std::vector<std::string> configFilesOf(const Snapshot& snapshot, const std::filesystem::path& path);

} // namespace arenascope::hub
