#include "engine/measure/file_hash.h"

#include "engine/core/source_file.h"

#include <fmt/format.h>
#include <nettle/sha2.h>

namespace arenascope {

std::optional<std::string> sha256Of(const std::filesystem::path& path) {
    const auto file = SourceFile::open(path);
    if (!file)
        return std::nullopt;
    sha256_ctx context{};
    sha256_init(&context);
    std::vector<std::uint8_t> piece(std::size_t{1} << 20);
    for (std::uint64_t offset = 0; offset < (*file)->size(); offset += piece.size()) {
        piece.resize(std::min<std::uint64_t>(piece.size(), (*file)->size() - offset));
        if (!(*file)->read(offset, std::as_writable_bytes(std::span(piece))))
            return std::nullopt;
        sha256_update(&context, piece.size(), piece.data());
    }
    std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
    sha256_digest(&context, digest.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

} // namespace arenascope
