#pragma once

#include "app/cli/predict/rows.h"

#include <cstdio>

namespace arenascope::cli {

/// A .jsonl or .csv file that grows by whole rows. It is created with its first row, so a command
/// that fails before then leaves what was there.
class RowFile {
public:
    /// Fails unless the name ends in one of the two extensions.
    static Result<std::filesystem::path> parsePath(const std::string& text);
    static Status checkAbsent(const std::filesystem::path& path);

    RowFile(std::filesystem::path path, bool overwrite, const Predictor& predictor);

    /// The rows are with the operating system when this returns.
    Status append(std::span<const Row> rows);

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    std::filesystem::path path_;
    bool overwrite_;
    std::optional<CsvLayout> csv_;
    std::unique_ptr<std::FILE, Close> file_;
};

} // namespace arenascope::cli
