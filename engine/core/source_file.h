#pragma once

#include "engine/core/error.h"

#include <filesystem>
#include <memory>
#include <span>

namespace arenascope {

/// An open file whose ranges can be read again later, from any thread. It is never mapped, since a
/// mapping raises SIGBUS where a file has been cut short.
class SourceFile {
public:
    static Result<std::shared_ptr<const SourceFile>> open(const std::filesystem::path& path);
    SourceFile(const SourceFile&) = delete;
    SourceFile& operator=(const SourceFile&) = delete;
    ~SourceFile();

    const std::filesystem::path& path() const { return path_; }
    std::uint64_t size() const { return size_; }

    /// Fails if the range is outside the file, or if the file has changed since it was opened.
    Status read(std::uint64_t offset, std::span<std::byte> into) const;
    /// Up to `most` bytes from the start.
    Result<std::string> head(std::size_t most) const;

private:
    SourceFile(std::filesystem::path path, int descriptor)
        : path_(std::move(path)), descriptor_(descriptor) {}

    std::filesystem::path path_;
    int descriptor_;
    std::uint64_t size_ = 0;
    std::int64_t modifiedNanoseconds_ = 0;
};

/// Replaces `path` in one step, so that a failure leaves what was there.
Status writeFileAtomically(const std::filesystem::path& path,
                           std::span<const std::string_view> parts);

} // namespace arenascope
