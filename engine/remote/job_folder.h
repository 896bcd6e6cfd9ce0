#pragma once

#include "engine/remote/protocol.h"

#include <filesystem>

namespace arenascope::remote {

/// One job's folder, whose files are hard links into a cache that is keyed by their hashes. Jobs
/// may run at once, and the next one clears up after one that was killed.
class JobFolder {
public:
    /// Lays out the files that the cache has, and evicts the least recently used to make room for
    /// the others.
    static Result<std::unique_ptr<JobFolder>> create(std::span<const OfferedFile> files);
    JobFolder(const JobFolder&) = delete;
    JobFolder& operator=(const JobFolder&) = delete;
    ~JobFolder();

    const std::filesystem::path& path() const { return path_; }
    /// The places of the files that must still be received.
    const std::vector<std::size_t>& missing() const { return missing_; }

    /// `read` gives from one byte up to that many.
    Status receive(const OfferedFile& file,
                   const std::function<Result<std::string>(std::uint64_t most)>& read) const;

private:
    class Lock;

    explicit JobFolder(std::filesystem::path cache);

    Status open();
    /// Until `bytes` more fit both the limit and the disk.
    void makeRoom(std::uint64_t bytes, std::uint64_t limit) const;

    std::filesystem::path cache_;
    std::filesystem::path path_;
    std::unique_ptr<Lock> inUse_;
    std::vector<std::size_t> missing_;
};

} // namespace arenascope::remote
