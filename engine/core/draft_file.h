#pragma once

#include "engine/core/error.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

namespace arenascope {

/// A file's next content, which is written beside it and then takes its place in one step. A link
/// stays a link, and the file keeps its permissions. Errors do not name the file.
class DraftFile {
public:
    /// Where the file system allows it, the draft has no name, so that not even a kill leaves one.
    static Result<std::unique_ptr<DraftFile>> create(const std::filesystem::path& file);
    /// For a library that must open the draft itself. Its name ends in `extension`.
    static Result<std::unique_ptr<DraftFile>> createNamed(const std::filesystem::path& file,
                                                          std::string_view extension);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    /// Removes a draft that was not put in place.
    ~DraftFile();

    /// Empty if it has no name.
    const std::filesystem::path& path() const { return path_; }
    int descriptor() const { return descriptor_; }
    Status putInPlace();

private:
    explicit DraftFile(std::filesystem::path target) : target_(std::move(target)) {}

    static Result<std::unique_ptr<DraftFile>> unopened(const std::filesystem::path& file);

    std::filesystem::path target_;
    std::filesystem::path path_;
    int descriptor_ = -1;
};

/// Opens a device, a pipe, or a name such as /dev/stdout for one of our own descriptors: what a
/// draft must not replace. Null for an ordinary file, or for none.
Result<std::optional<int>> openIfStream(const std::filesystem::path& file);

/// Replaces `path` in one step with what `write` gives a descriptor. Errors name the file.
Status writeFileAtomically(const std::filesystem::path& path,
                           const std::function<Status(int)>& write);

/// Where a chain of links ends, which need not exist.
std::filesystem::path followLinks(std::filesystem::path path);
/// With the owner and the group, as far as that is allowed. Does nothing if `from` is missing.
void copyPermissions(const std::filesystem::path& from, int descriptor);
Status writeAll(int descriptor, std::string_view bytes);
Status syncToDisk(int descriptor);
Failure cannotWriteFile(int cause);

} // namespace arenascope
