#include "app/cli/predict/row_file.h"

#include <fcntl.h>
#include <sys/file.h>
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
    if (ifPresent == IfPresent::Resume) {
        TRY(file.openLocked(O_RDWR));
        file.earlier_ =
            TRY(inFile(file.path_.native(), WrittenRows::read(file.file_.get(), file.format_)));
    }
    return file;
}

Failure RowFile::cannotWrite() const {
    Failure failure =
        systemFailure("cannot write the file: {}", std::generic_category().message(errno));
    failure.value().file = path_;
    return failure;
}

Status RowFile::openLocked(int flags) {
    const int descriptor = ::open(path_.c_str(), flags | O_CLOEXEC, 0666);
    file_.reset(descriptor >= 0 ? fdopen(descriptor, (flags & O_RDWR) != 0 ? "r+" : "w") : nullptr);
    if (!file_)
        return cannotWrite();
    // Any other failure is that of a file system with no locks.
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return inFile<void>(path_.native(), systemFailure("another process is writing the file"));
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

Status RowFile::append(std::span<const Row> rows) {
    std::string text;
    if (!std::exchange(started_, true)) {
        if (!file_)
            TRY(openLocked(O_WRONLY | O_CREAT | (ifPresent_ == IfPresent::Overwrite ? 0 : O_EXCL)));
        // A kill may have left part of a row. A pipe or a device can be neither cut nor sought.
        const auto whole = static_cast<off_t>(earlier_.bytes());
        if ((ftruncate(fileno(file_.get()), whole) != 0 && errno != EINVAL) ||
            (fseeko(file_.get(), whole, SEEK_SET) != 0 && errno != ESPIPE))
            return cannotWrite();
        if (layout_ && whole == 0)
            text = layout_->header();
    }
    for (const Row& row : rows)
        text += layout_ ? layout_->line(row) : jsonText(rowJson(row), -1);
    if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() ||
        std::fflush(file_.get()) != 0)
        return cannotWrite();
    return {};
}

} // namespace arenascope::cli
