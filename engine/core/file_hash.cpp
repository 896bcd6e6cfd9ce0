#include "engine/core/file_hash.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nettle/nettle-meta.h>
#include <nettle/sha2.h>
#include <nettle/version.h>

namespace arenascope {
namespace {

std::string finishDigest(const nettle_hash& hash, void* context) {
    std::vector<std::uint8_t> digest(hash.digest_size);
#if NETTLE_VERSION_MAJOR >= 4
    hash.digest(context, digest.data());
#else
    hash.digest(context, digest.size(), digest.data());
#endif
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::optional<std::string> hexDigest(const nettle_hash& hash, std::string_view prefix,
                                     const SourceFile& file, const std::stop_token& stop) {
    std::vector<std::uint64_t> context(hash.context_size / sizeof(std::uint64_t) + 1);
    hash.init(context.data());
    hash.update(context.data(), prefix.size(),
                reinterpret_cast<const std::uint8_t*>(prefix.data()));
    std::vector<std::uint8_t> piece(std::size_t{1} << 20);
    for (std::uint64_t offset = 0; offset < file.size(); offset += piece.size()) {
        piece.resize(std::min<std::uint64_t>(piece.size(), file.size() - offset));
        if (stop.stop_requested() || !file.read(offset, std::as_writable_bytes(std::span(piece))))
            return std::nullopt;
        hash.update(context.data(), piece.size(), piece.data());
    }
    return finishDigest(hash, context.data());
}

} // namespace

std::optional<std::string> sha256Of(const std::filesystem::path& path,
                                    const std::stop_token& stop) {
    const auto file = SourceFile::open(path);
    return file ? hexDigest(nettle_sha256, "", **file, stop) : std::nullopt;
}

std::optional<std::string> sha256OfFiles(std::span<const std::shared_ptr<const SourceFile>> files) {
    std::optional<std::string> digest;
    std::string lines;
    for (const auto& file : files) {
        digest = hexDigest(nettle_sha256, "", *file, {});
        if (!digest)
            return std::nullopt;
        lines += *digest + '\n';
    }
    return files.size() > 1 ? sha256OfBytes(lines) : digest;
}

std::string sha256OfBytes(std::string_view bytes) {
    sha256_ctx context{};
    sha256_init(&context);
    if (!bytes.empty())
        sha256_update(&context, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    return finishDigest(nettle_sha256, &context);
}

std::optional<std::string> gitBlobIdOf(const std::filesystem::path& path,
                                       const std::stop_token& stop) {
    const auto file = SourceFile::open(path);
    return file ? hexDigest(nettle_sha1, "blob " + toText((*file)->size()) + '\0', **file, stop)
                : std::nullopt;
}

} // namespace arenascope
