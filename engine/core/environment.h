#pragma once

#include "engine/core/error.h"

#include <filesystem>

namespace arenascope {

/// The first of them that is set and not empty; else the empty text.
std::string environmentVariable(std::initializer_list<const char*> names);

/// The folder that `variable` names, or else arenascope/NAME among the user's caches.
Result<std::filesystem::path> cacheFolder(const char* variable, std::string_view name);

/// The files that match `pattern` below `folder`, whose own name is taken literally.
std::vector<std::filesystem::path> filesMatching(const std::filesystem::path& folder,
                                                 std::string_view pattern);

/// The same in pip's packages: those of the active environment, of the user, and then of the
/// Pythons on the PATH.
std::vector<std::filesystem::path> pipFilesMatching(std::string_view pattern);

} // namespace arenascope
