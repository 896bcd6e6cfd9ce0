#pragma once

#include "engine/core/error.h"

#include <filesystem>

namespace arenascope::cuda {

/// Opens a library for good. What it needs of NVIDIA's and the system lacks is taken from pip's
/// packages: those of the active environment, of the Pythons on the PATH, or of the user.
Result<void*> openWithPipLibraries(const std::filesystem::path& file);

} // namespace arenascope::cuda
