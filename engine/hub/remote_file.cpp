#include "engine/hub/remote_file.h"

#include "engine/core/file_hash.h"

#include <algorithm>
#include <array>

namespace arenascope::hub {

bool RemoteFile::matches(const std::filesystem::path& path, const std::stop_token& stop) const {
    std::error_code ignored;
    const auto hash = checksum.size() == kGitIdDigits ? gitBlobIdOf : sha256Of;
    return std::filesystem::file_size(path, ignored) == bytes && hash(path, stop) == checksum;
}

bool isHexadecimal(std::string_view text, std::size_t digits) {
    return text.size() == digits &&
           text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool staysInside(std::string_view path) {
    const std::string fenced = '/' + std::string(path) + '/';
    return std::ranges::none_of(path, [](unsigned char c) { return c < ' ' || c == '\\'; }) &&
           std::ranges::none_of(std::array{"//", "/./", "/../"}, [&](const char* part) {
               return fenced.find(part) != std::string::npos;
           });
}

} // namespace arenascope::hub
