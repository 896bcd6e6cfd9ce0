#include "engine/core/draft_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <charconv>
#include <cstdio>
#include <random>
#include <system_error>

namespace arenascope {
namespace {

constexpr const char* kOwnDescriptors = "/dev/fd";

std::filesystem::path folderHolding(const std::filesystem::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

std::optional<int> ownDescriptorAt(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::string name = path.filename();
    int descriptor = -1;
    if (std::from_chars(name.data(), name.data() + name.size(), descriptor).ptr !=
            name.data() + name.size() ||
        descriptor < 0 || !equivalent(folderHolding(path), kOwnDescriptors, ignored))
        return std::nullopt;
    return descriptor;
}

/// It does not hold the target's own name, which may be as long as a name can be. Nor would a
/// process id do: containers that share a folder repeat theirs.
std::filesystem::path newDraftName(const std::filesystem::path& target,
                                   std::string_view extension) {
    std::random_device random;
    return folderHolding(target) / (".arenascope-" + std::to_string(random()) + '-' +
                                    std::to_string(random()) + ".part" + std::string(extension));
}

/// The draft of a private file must not be open to others, even for a moment.
mode_t firstModeFor(const std::filesystem::path& target) {
    std::error_code ignored;
    return exists(target, ignored) ? 0600 : 0666;
}

/// Negative where the system cannot make such a file, or could not name it later.
int openNameless([[maybe_unused]] const std::filesystem::path& target) {
#ifdef O_TMPFILE
    if (access(kOwnDescriptors, X_OK) == 0)
        return open(folderHolding(target).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC,
                    firstModeFor(target));
#endif
    return -1;
}

} // namespace

Result<std::unique_ptr<DraftFile>> DraftFile::unopened(const std::filesystem::path& file) {
    // This also fails for a link that the system forbids us to follow.
    std::error_code error;
    const std::filesystem::file_type type = status(file, error).type();
    if (type == std::filesystem::file_type::directory)
        return cannotWriteFile(EISDIR);
    if (error && type != std::filesystem::file_type::not_found)
        return cannotWriteFile(error.value());
    return std::unique_ptr<DraftFile>(new DraftFile(followLinks(file)));
}

Result<std::unique_ptr<DraftFile>> DraftFile::create(const std::filesystem::path& file) {
    auto draft = TRY(unopened(file));
    draft->descriptor_ = openNameless(draft->target_);
    if (draft->descriptor_ < 0)
        return createNamed(file, "");
    return draft;
}

Result<std::unique_ptr<DraftFile>> DraftFile::createNamed(const std::filesystem::path& file,
                                                          std::string_view extension) {
    auto draft = TRY(unopened(file));
    const std::filesystem::path name = newDraftName(draft->target_, extension);
    draft->descriptor_ =
        open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, firstModeFor(draft->target_));
    if (draft->descriptor_ < 0)
        return cannotWriteFile(errno);
    draft->path_ = name;
    return draft;
}

DraftFile::~DraftFile() {
    if (descriptor_ >= 0)
        close(descriptor_);
    if (!path_.empty())
        unlink(path_.c_str());
}

Status DraftFile::putInPlace() {
    copyPermissions(target_, descriptor_);
    TRY(syncToDisk(descriptor_)); // Else a power cut could leave the name on an empty file.
    if (path_.empty()) {
        const std::filesystem::path name = newDraftName(target_, "");
        const std::string self = std::string(kOwnDescriptors) + '/' + toText(descriptor_);
        if (linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0)
            return cannotWriteFile(errno);
        path_ = name;
    }
    if (close(std::exchange(descriptor_, -1)) != 0 || rename(path_.c_str(), target_.c_str()) != 0)
        return cannotWriteFile(errno);
    path_.clear();
    return {};
}

Result<std::optional<int>> openIfStream(const std::filesystem::path& file) {
    int descriptor = -1;
    if (const std::optional<int> own = ownDescriptorAt(followLinks(file))) {
        // Opening it anew would write over what a redirection to a file already holds.
        std::fflush(stdout);
        descriptor = fcntl(*own, F_DUPFD_CLOEXEC, 0);
    } else if (std::error_code ignored; is_other(file, ignored)) {
        descriptor = open(file.c_str(), O_WRONLY | O_CLOEXEC);
    } else {
        return std::nullopt;
    }
    if (descriptor < 0)
        return cannotWriteFile(errno);
    return descriptor;
}

Status writeFileAtomically(const std::filesystem::path& path,
                           const std::function<Status(int)>& write) {
    const auto replace = [&]() -> Status {
        if (const std::optional<int> stream = TRY(openIfStream(path))) {
            Status written = write(*stream);
            close(*stream);
            return written;
        }
        const auto draft = TRY(DraftFile::create(path));
        TRY(write(draft->descriptor()));
        return draft->putInPlace();
    };
    return inFile(path.string(), replace());
}

std::filesystem::path followLinks(std::filesystem::path path) {
    constexpr int kMostLinks = 40;
    for (int links = 0; links < kMostLinks && !ownDescriptorAt(path); ++links) {
        std::error_code notALink;
        const std::filesystem::path next = read_symlink(path, notALink);
        if (notALink)
            break;
        path = path.parent_path() / next;
    }
    return path;
}

void copyPermissions(const std::filesystem::path& from, int descriptor) {
    struct stat old{};
    if (stat(from.c_str(), &old) != 0)
        return;
    const bool sameGroup = fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                           fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
    // Another group gets no more than everyone had.
    const mode_t group = sameGroup ? 0070 : (old.st_mode & 0007) << 3;
    fchmod(descriptor, old.st_mode & (0707 | group));
}

Status writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return cannotWriteFile(errno);
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
    return {};
}

Status syncToDisk(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL ? Status() : cannotWriteFile(errno);
}

Failure cannotWriteFile(int cause) {
    return systemFailure("cannot write the file: {}", systemReason(cause));
}

} // namespace arenascope
