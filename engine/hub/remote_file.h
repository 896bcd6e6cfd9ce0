#pragma once

#include <filesystem>
#include <stop_token>
#include <string>

namespace arenascope::hub {

inline constexpr std::size_t kSha256Digits = 64;
inline constexpr std::size_t kGitIdDigits = 40;

struct RemoteFile {
    std::string url;
    std::uint64_t bytes = 0;
    /// A SHA-256, or Git's id for the small files that Hugging Face keeps in Git itself.
    std::string checksum;

    /// Whether the file at `path` has this size and checksum. False too on a stop.
    bool matches(const std::filesystem::path& path, const std::stop_token& stop) const;
};

/// In lower case.
bool isHexadecimal(std::string_view text, std::size_t digits);

/// Whether a path from outside names something below the folder that it is appended to.
bool staysInside(std::string_view path);

} // namespace arenascope::hub
