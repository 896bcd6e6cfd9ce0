#include "engine/hub/partial_file.h"

#include "engine/hub/retry.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arenascope::hub {
namespace {

Failure cannotWrite(const std::filesystem::path& path, int cause = errno) {
    return systemFailure("cannot write {}: {}; ARENASCOPE_CACHE chooses another folder for models",
                         path.string(), systemReason(cause));
}

Status makeFolderFor(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    return error ? cannotWrite(path.parent_path(), error.value()) : Status();
}

} // namespace

Result<std::unique_ptr<PartialFile>> PartialFile::claim(const std::filesystem::path& path,
                                                        const std::stop_token& stop) {
    TRY(makeFolderFor(path));
    while (true) {
        const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
        if (descriptor < 0)
            return cannotWrite(path);
        std::unique_ptr<PartialFile> file(new PartialFile(path, descriptor));
        while (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
            if (errno != EWOULDBLOCK && errno != EINTR)
                return cannotWrite(path);
            TRY(pauseFor(std::chrono::milliseconds(50), stop));
        }
        struct stat held{};
        struct stat named{};
        if (fstat(descriptor, &held) != 0)
            return cannotWrite(path);
        // The last holder may have published or removed it while we waited.
        if (stat(path.c_str(), &named) == 0 && named.st_ino == held.st_ino) {
            file->size_ = held.st_size;
            file->claimed_ = true;
            return file;
        }
    }
}

PartialFile::~PartialFile() {
    if (claimed_ && size_ == 0)
        unlink(path_.c_str());
    close(descriptor_);
}

Status PartialFile::write(std::uint64_t offset, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = pwrite(descriptor_, bytes.data(), bytes.size(), offset);
        if (written < 0 && errno == EINTR)
            continue;
        if (written < 0)
            return cannotWrite(path_);
        bytes.remove_prefix(written);
        offset += written;
        size_ = std::max(size_, offset);
    }
    return {};
}

Status PartialFile::clear() {
    if (ftruncate(descriptor_, 0) != 0)
        return cannotWrite(path_);
    size_ = 0;
    return {};
}

Status PartialFile::publish(const std::filesystem::path& target) {
    TRY(makeFolderFor(target));
    // Without the sync, a power cut could leave the final name on an empty file.
    if ((fsync(descriptor_) != 0 && errno != EINVAL) || rename(path_.c_str(), target.c_str()) != 0)
        return cannotWrite(target);
    claimed_ = false;
    return {};
}

} // namespace arenascope::hub
