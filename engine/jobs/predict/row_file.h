#pragma once

#include "engine/jobs/predict/written_rows.h"

#include <cstdio>

namespace arenascope {

/// A .jsonl or .csv file that grows by whole rows, and that one process writes at a time. A new
/// one is created with its first row, so a command that fails before then leaves what was there.
/// Rows that overwrite a file gather in FILE.overwriting until `finish`, and resuming finds them.
class RowFile {
public:
    enum class IfPresent { Refuse, Overwrite, Resume };

    /// Changes nothing in the file yet.
    static Result<RowFile> open(std::filesystem::path path, IfPresent ifPresent);

    /// The rows that an earlier run finished.
    WrittenRows& earlier() { return earlier_; }

    RowFormat format() const { return format_; }

    /// Fails if the earlier rows are not this one's.
    Status adopt(const Predictor& predictor);
    /// The rows are with the operating system when this returns. Each has a `source_id`.
    Status append(std::span<const Row> rows, std::span<const std::string> sourceIds);
    /// Drops the rows that later ones replace, and puts the rest on the disk under the file's name.
    /// Does nothing before the first `append`.
    Status finish();
    /// Reads all the rows again.
    Status review(const std::function<void(const StoredRow&)>& visit) const;
    /// Whether the rows are gathering beside a file that they are to replace.
    bool isDraft() const { return replaced_ != nullptr; }
    std::filesystem::path draftPath() const;
    /// After a failed write: drops the rows with which this run was to overwrite the file.
    void abandon();

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };
    using File = std::unique_ptr<std::FILE, Close>;

    static Result<File> openLocked(const std::filesystem::path& path, int flags);
    Status readEarlier();
    Status start();
    Status write(std::span<const Row> rows, std::span<const std::string> sourceIds);
    Status dropReplacedRows();
    /// Replaces the rows' file in one step with those of its rows, in the newest columns.
    Status rewrite(const WrittenRows& written, std::span<const RowExtent> rows);
    std::filesystem::path rowsPath() const { return isDraft() ? draftPath() : path_; }
    Status putInPlace();

    std::filesystem::path path_;
    RowFormat format_ = RowFormat::JsonLines;
    IfPresent ifPresent_ = IfPresent::Refuse;
    WrittenRows earlier_;
    std::optional<RowEncoder> encoder_;
    File file_;
    File replaced_; ///< Holds the lock on the file itself while the rows go to its draft.
    std::size_t wholeBytes_ = 0;
    bool isStream_ = false;
    bool started_ = false;
};

} // namespace arenascope
