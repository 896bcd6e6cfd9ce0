#include "engine/core/source_file.h"

#include "engine/core/draft_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

namespace arenascope {
namespace {

Failure faultIn(const std::filesystem::path& path, Failure failure) {
    failure.value().file = path.string();
    return failure;
}

std::int64_t modificationTime(const struct stat& status) {
    return status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec;
}

} // namespace

Result<std::shared_ptr<const SourceFile>> SourceFile::open(const std::filesystem::path& path) {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return faultIn(path, errno == ENOENT
                                 ? invalid("there is no such file")
                                 : systemFailure("cannot open the file: {}", systemReason(errno)));
    std::shared_ptr<SourceFile> file(new SourceFile(path, descriptor));

    struct stat status{};
    if (fstat(descriptor, &status) != 0)
        return faultIn(path, systemFailure("cannot open the file: {}", systemReason(errno)));
    if (S_ISDIR(status.st_mode))
        return faultIn(path, invalid("this is a folder, not a file"));
    if (!S_ISREG(status.st_mode))
        return faultIn(path, invalid("this is a pipe or a device, not a file"));
    file->size_ = status.st_size;
    file->modifiedNanoseconds_ = modificationTime(status);
    return file;
}

SourceFile::~SourceFile() {
    close(descriptor_);
}

Status SourceFile::read(std::uint64_t offset, std::span<std::byte> into) const {
    if (offset > size_ || into.size() > size_ - offset)
        return faultIn(path_, invalid("the file is cut off: it has {} bytes, and {} are needed "
                                      "from byte {}",
                                      size_, into.size(), offset));
    while (!into.empty()) {
        const ssize_t got = pread(descriptor_, into.data(), into.size(), offset);
        if (got < 0 && errno == EINTR)
            continue;
        if (got < 0)
            return faultIn(path_, systemFailure("cannot read the file: {}", systemReason(errno)));
        if (got == 0)
            break;
        into = into.subspan(got);
        offset += got;
    }
    struct stat status{};
    if (!into.empty() || fstat(descriptor_, &status) != 0 ||
        std::cmp_not_equal(status.st_size, size_) ||
        modificationTime(status) != modifiedNanoseconds_)
        return faultIn(path_, invalid("the file has changed since it was opened; open it again"));
    return {};
}

Result<std::string> SourceFile::head(std::size_t most) const {
    std::string bytes(std::min<std::uint64_t>(most, size_), '\0');
    TRY(read(0, std::as_writable_bytes(std::span(bytes))));
    return bytes;
}

Status writeFileAtomically(const std::filesystem::path& path,
                           std::span<const std::string_view> parts) {
    return writeFileAtomically(path, [parts](int descriptor) -> Status {
        for (const std::string_view part : parts)
            TRY(writeAll(descriptor, part));
        return {};
    });
}

} // namespace arenascope
