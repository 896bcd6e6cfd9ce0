#include "engine/jobs/predict/row_file.h"

#include "engine/core/draft_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <system_error>

namespace arenascope {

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
    earlier_ = TRY(WrittenRows::read(rowsPath(), format_));
    wholeBytes_ = earlier_.outline().bytes;
    return {};
}

Status RowFile::adopt(const Predictor& predictor) {
    const Provenance provenance = TRY(Provenance::of(predictor));
    encoder_.emplace(format_, CsvLayout(predictor), provenance);
    if (const std::string& header = earlier_.outline().header;
        !header.empty() && header != encoder_->header() && !encoder_->isOldHeader(header))
        return inFile<void>(path_.native(),
                            invalid("the file has the columns of another model or recipe; choose "
                                    "another output, or start again with --overwrite"));
    return inFile(path_.native(), earlier_.checkMadeBy(provenance));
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
    if (encoder_->isOldHeader(earlier_.outline().header))
        TRY(rewrite(earlier_, earlier_.standing(earlier_)));
    // A kill may have left part of a row. A pipe or a device can be neither cut nor sought.
    const auto whole = static_cast<off_t>(wholeBytes_);
    if ((ftruncate(fileno(file_.get()), whole) != 0 && errno != EINVAL) ||
        (lseek(fileno(file_.get()), whole, SEEK_SET) < 0 && errno != ESPIPE))
        return cannotWriteFile(errno);
    return {};
}

Status RowFile::write(std::span<const Row> rows, std::span<const std::string> sourceIds) {
    if (!started_)
        TRY(start());
    started_ = true;
    std::string text = wholeBytes_ == 0 ? encoder_->header() : "";
    for (std::size_t row = 0; row < rows.size(); ++row)
        text += encoder_->record(rows[row], sourceIds[row]);
    Status written = writeAll(fileno(file_.get()), text);
    if (written)
        wholeBytes_ += text.size();
    else if (!isStream_) // Should this fail too, resuming drops the part of a row.
        std::ignore = ftruncate(fileno(file_.get()), static_cast<off_t>(wholeBytes_));
    return written;
}

Status RowFile::rewrite(const WrittenRows& written, std::span<const RowExtent> rows) {
    constexpr std::size_t kPieceBytes = 1 << 20;
    const bool narrow = encoder_->isOldHeader(written.outline().header);
    const auto draft = TRY(DraftFile::create(rowsPath()));
    std::ifstream old(rowsPath(), std::ios::binary);
    std::string piece = encoder_->header();
    std::size_t bytes = 0;
    for (const RowExtent& row : rows) {
        std::string record(row.bytes, '\0');
        if (!old.seekg(static_cast<std::streamoff>(row.offset))
                 .read(record.data(), std::ssize(record)))
            return systemFailure("cannot read the file");
        piece += narrow ? RowEncoder::widened(record) : record;
        if (piece.size() >= kPieceBytes) {
            bytes += piece.size();
            TRY(writeAll(draft->descriptor(), std::exchange(piece, {})));
        }
    }
    TRY(writeAll(draft->descriptor(), piece));
    TRY(draft->putInPlace());
    file_ = TRY(openLocked(rowsPath(), O_RDWR));
    wholeBytes_ = bytes + piece.size();
    return {};
}

Status RowFile::dropReplacedRows() {
    if (earlier_.errors() == 0 && earlier_.oldRows() == 0)
        return {};
    const WrittenRows all = TRY(WrittenRows::read(rowsPath(), format_));
    const std::vector<RowExtent> kept = all.standing(earlier_);
    return std::ssize(kept) == all.rows() ? Status() : rewrite(all, kept);
}

Status RowFile::putInPlace() {
    TRY(dropReplacedRows());
    TRY(syncToDisk(fileno(file_.get())));
    if (replaced_ && rename(draftPath().c_str(), followLinks(path_).c_str()) != 0)
        return cannotWriteFile(errno);
    replaced_.reset();
    return {};
}

Status RowFile::append(std::span<const Row> rows, std::span<const std::string> sourceIds) {
    return inFile(path_.native(), write(rows, sourceIds));
}

Status RowFile::review(const std::function<void(const StoredRow&)>& visit) const {
    TRY(inFile(path_.native(), forEachRow(rowsPath(), format_,
                                          [&](const StoredRow& row, RowExtent) { visit(row); })));
    return {};
}

Status RowFile::finish() {
    return started_ ? inFile(path_.native(), putInPlace()) : Status();
}

void RowFile::abandon() {
    if (std::error_code ignored; replaced_ && ifPresent_ == IfPresent::Overwrite)
        remove(draftPath(), ignored);
}

} // namespace arenascope
