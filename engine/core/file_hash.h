#pragma once

#include "engine/core/source_file.h"

#include <optional>
#include <stop_token>
#include <string>

namespace arenascope {

/// In hexadecimal, as sha256sum prints it. Null if `path` is no file that can be read, or on a
/// stop.
std::optional<std::string> sha256Of(const std::filesystem::path& path,
                                    const std::stop_token& stop = {});

/// One file's own, or for several that of their digests, a line each. Null for no file, and if one
/// has changed since it was opened.
std::optional<std::string> sha256OfFiles(std::span<const std::shared_ptr<const SourceFile>> files);

std::string sha256OfBytes(std::string_view bytes);

/// As `sha256Of`, for the SHA-1 that Git knows a file by, as `git hash-object` prints it.
std::optional<std::string> gitBlobIdOf(const std::filesystem::path& path,
                                       const std::stop_token& stop = {});

} // namespace arenascope
