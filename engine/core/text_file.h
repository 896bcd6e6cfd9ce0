#pragma once

#include "engine/core/error.h"

#include <filesystem>

namespace arenascope {

/// What to make of bytes that are neither UTF-8 nor UTF-16.
enum class OtherEncodings { Refuse, Windows1252 };

/// Turns a text file's bytes into UTF-8 without a byte order mark.
Result<std::string> decodeText(std::string_view bytes,
                               OtherEncodings others = OtherEncodings::Refuse);

/// Reads a file in UTF-8 or UTF-16. An error names the file.
Result<std::string> readTextFile(const std::filesystem::path& path, std::size_t maxBytes);

} // namespace arenascope
