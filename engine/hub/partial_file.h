#pragma once

#include "engine/core/error.h"

#include <filesystem>
#include <memory>
#include <stop_token>

namespace arenascope::hub {

/// A download that is under way. One holder has it at a time, among threads and processes, and
/// what that one leaves behind is there for the next.
class PartialFile {
public:
    /// Waits until no one else has it.
    static Result<std::unique_ptr<PartialFile>> claim(const std::filesystem::path& path,
                                                      const std::stop_token& stop);
    PartialFile(const PartialFile&) = delete;
    PartialFile& operator=(const PartialFile&) = delete;
    ~PartialFile();

    const std::filesystem::path& path() const { return path_; }
    std::uint64_t size() const { return size_; }

    Status write(std::uint64_t offset, std::string_view bytes);
    Status clear();
    /// Gives it its final name, in one step.
    Status publish(const std::filesystem::path& target);

private:
    PartialFile(std::filesystem::path path, int descriptor)
        : path_(std::move(path)), descriptor_(descriptor) {}

    std::filesystem::path path_;
    int descriptor_;
    std::uint64_t size_ = 0;
    bool claimed_ = false;
};

} // namespace arenascope::hub
