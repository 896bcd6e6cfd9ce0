#pragma once

#include "app/cli/predict/written_rows.h"

#include <cstdio>

namespace arenascope::cli {

/// A .jsonl or .csv file that grows by whole rows, and that one process writes at a time. A new
/// one is created with its first row, so a command that fails before then leaves what was there.
class RowFile {
public:
    enum class IfPresent { Refuse, Overwrite, Resume };

    static Result<std::filesystem::path> parsePath(const std::string& text);

    /// Changes nothing in the file yet.
    static Result<RowFile> open(std::filesystem::path path, IfPresent ifPresent);

    /// The rows that an earlier run finished.
    WrittenRows& earlier() { return earlier_; }

    /// Fails if the earlier rows have other columns.
    Status setLayout(const CsvLayout& layout);
    /// The rows are with the operating system when this returns.
    Status append(std::span<const Row> rows);

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    Status openLocked(int flags);
    Failure cannotWrite() const;

    std::filesystem::path path_;
    RowFormat format_ = RowFormat::JsonLines;
    IfPresent ifPresent_ = IfPresent::Refuse;
    WrittenRows earlier_;
    std::optional<CsvLayout> layout_;
    std::unique_ptr<std::FILE, Close> file_;
    bool started_ = false;
};

} // namespace arenascope::cli
