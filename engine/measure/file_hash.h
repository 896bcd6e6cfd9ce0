#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace arenascope {

/// In hexadecimal, as sha256sum prints it. Null if `path` is no file that can be read.
std::optional<std::string> sha256Of(const std::filesystem::path& path);

} // namespace arenascope
