#pragma once

#include "engine/core/source_file.h"

#include <mutex>

struct zip;

namespace arenascope {

struct ZipEntry {
    std::uint64_t index = 0;
    std::string name;
    bool compressed = false;
    std::uint64_t bytes = 0;
};

/// A ZIP archive that libzip holds open. Any thread may read it.
class ZipArchive {
public:
    static Result<std::shared_ptr<const ZipArchive>> open(std::shared_ptr<const SourceFile> file);

    Result<std::vector<ZipEntry>> entries() const;
    /// Fails if the file has changed since it was opened.
    Status read(const ZipEntry& entry, std::uint64_t offset, std::span<std::byte> into) const;

private:
    struct Close {
        void operator()(zip* archive) const;
    };

    std::shared_ptr<const SourceFile> file_;
    std::unique_ptr<zip, Close> archive_;
    mutable std::mutex mutex_;
};

} // namespace arenascope
