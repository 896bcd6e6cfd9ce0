#include "app/cli/predict/row_file.h"

#include "engine/core/draft_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

namespace arenascope::cli {

Result<std::filesystem::path> RowFile::parsePath(const std::string& text) {
    TRY(rowFormatOf(text));
    return text;
}

Result<RowFile> RowFile::open(std::filesystem::path path, IfPresent ifPresent) {
    RowFile file;
    file.format_ = TRY(rowFormatOf(path));
    file.path_ = std::move(path);
    file.ifPresent_ = ifPresent;
    if (std::error_code ignored; !std::filesystem::exists(file.path_, ignored))
        return file;
    if (ifPresent == IfPresent::Refuse)
        return inFile<RowFile>(file.path_.native(),
                               invalid("the file exists; choose another name, or add --resume or "
                                       "--overwrite"));
    if (ifPresent == IfPresent::Resume)
        TRY(inFile(file.path_.native(), file.readEarlier()));
    return file;
}

Result<RowFile::File> RowFile::openLocked(const std::filesystem::path& path, int flags) {
    const int descriptor = ::open(path.c_str(), flags | O_CLOEXEC, 0666);
    File file(descriptor >= 0 ? fdopen(descriptor, (flags & O_RDWR) != 0 ? "r+" : "w") : nullptr);
    if (!file)
        return cannotWriteFile(errno);
    // Any other failure is that of a file system with no locks.
    const bool held = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    // The lock's last holder may have replaced the file since it was opened here.
    struct stat opened{};
    struct stat named{};
    if (held || (fstat(descriptor, &opened) == 0 && stat(path.c_str(), &named) == 0 &&
                 opened.st_ino != named.st_ino))
        return systemFailure("another process is writing the file");
    return file;
}

std::filesystem::path RowFile::draftPath() const {
    return followLinks(path_) += ".overwriting";
}

Status RowFile::readEarlier() {
    file_ = TRY(openLocked(path_, O_RDWR));
    if (std::error_code ignored; is_regular_file(draftPath(), ignored)) {
        replaced_ = std::move(file_);
        file_ = TRY(openLocked(draftPath(), O_RDWR | O_NOFOLLOW));
    }
    earlier_ = TRY(WrittenRows::read(file_.get(), format_));
    wholeBytes_ = earlier_.bytes();
    return {};
}

Status RowFile::setLayout(const CsvLayout& layout) {
    if (!earlier_.header().empty() && earlier_.header() != layout.header())
        return inFile<void>(path_.native(),
                            invalid("the file has the columns of another model or recipe"));
    if (format_ == RowFormat::Csv)
        layout_ = layout;
    return {};
}

Status RowFile::start() {
    if (!file_) {
        if (const std::optional<int> stream = TRY(openIfStream(path_))) {
            file_.reset(fdopen(*stream, "w"));
            isStream_ = true;
            return file_ ? Status() : cannotWriteFile(errno);
        }
        file_ = TRY(openLocked(path_, O_WRONLY | O_CREAT |
                                          (ifPresent_ == IfPresent::Overwrite ? 0 : O_EXCL)));
        std::error_code ignored;
        remove(draftPath(), ignored); // Of a run that was killed, and is not being resumed.
        if (!is_empty(path_, ignored)) {
            replaced_ = std::move(file_);
            file_ = TRY(openLocked(draftPath(), O_WRONLY | O_CREAT | O_EXCL));
            copyPermissions(path_, fileno(file_.get()));
        }
    }
    // A kill may have left part of a row. A pipe or a device can be neither cut nor sought.
    const auto whole = static_cast<off_t>(wholeBytes_);
    if ((ftruncate(fileno(file_.get()), whole) != 0 && errno != EINVAL) ||
        (lseek(fileno(file_.get()), whole, SEEK_SET) < 0 && errno != ESPIPE))
        return cannotWriteFile(errno);
    return {};
}

Status RowFile::write(std::span<const Row> rows) {
    if (!started_)
        TRY(start());
    started_ = true;
    std::string text = layout_ && wholeBytes_ == 0 ? layout_->header() : "";
    for (const Row& row : rows)
        text += layout_ ? layout_->line(row) : jsonText(rowJson(row), -1);
    Status written = writeAll(fileno(file_.get()), text);
    if (written)
        wholeBytes_ += text.size();
    else if (!isStream_) // Should this fail too, resuming drops the part of a row.
        std::ignore = ftruncate(fileno(file_.get()), static_cast<off_t>(wholeBytes_));
    return written;
}

Status RowFile::putInPlace() {
    TRY(syncToDisk(fileno(file_.get())));
    if (replaced_ && rename(draftPath().c_str(), followLinks(path_).c_str()) != 0)
        return cannotWriteFile(errno);
    return {};
}

Status RowFile::append(std::span<const Row> rows) {
    return inFile(path_.native(), write(rows));
}

Status RowFile::finish() {
    return started_ ? inFile(path_.native(), putInPlace()) : Status();
}

void RowFile::abandon() {
    if (std::error_code ignored; replaced_ && ifPresent_ == IfPresent::Overwrite)
        remove(draftPath(), ignored);
}

} // namespace arenascope::cli
