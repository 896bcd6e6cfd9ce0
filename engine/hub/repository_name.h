#pragma once

#include "engine/hub/settings.h"

#include <optional>

namespace arenascope::hub {

/// What a name or a pasted address stands for on Hugging Face.
struct RepositoryName {
    std::string repository;        ///< `owner/repository`.
    std::string revision = "main"; ///< A branch, a tag or a commit, as one part of an address.
    std::string path;              ///< Of a file or a folder in it; empty for all of it.
};

/// Takes `owner/repository`, or the address of a repository, or of a folder or a file in one.
std::optional<RepositoryName> parseRepositoryName(std::string_view text, const Settings& settings);

} // namespace arenascope::hub
