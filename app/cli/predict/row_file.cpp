#include "app/cli/predict/row_file.h"

#include <strings.h>

#include <system_error>

namespace arenascope::cli {
namespace {

bool hasExtension(const std::filesystem::path& path, const char* extension) {
    return strcasecmp(path.extension().c_str(), extension) == 0;
}

} // namespace

Result<std::filesystem::path> RowFile::parsePath(const std::string& text) {
    if (!hasExtension(text, ".jsonl") && !hasExtension(text, ".csv"))
        return invalid("'{}' must end in .jsonl or .csv", text);
    return text;
}

Status RowFile::checkAbsent(const std::filesystem::path& path) {
    if (std::error_code ignored; std::filesystem::exists(path, ignored))
        return inFile<void>(path.native(), invalid("the file exists; choose another name, or add "
                                                   "--overwrite"));
    return {};
}

RowFile::RowFile(std::filesystem::path path, bool overwrite, const Predictor& predictor)
    : path_(std::move(path)), overwrite_(overwrite) {
    if (hasExtension(path_, ".csv"))
        csv_.emplace(predictor);
}

Status RowFile::append(std::span<const Row> rows) {
    std::string text = !file_ && csv_ ? csv_->header() : "";
    for (const Row& row : rows)
        text += csv_ ? csv_->line(row) : jsonText(rowJson(row), -1);

    if (!file_)
        file_.reset(std::fopen(path_.c_str(), overwrite_ ? "w" : "wx"));
    if (!file_ || std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() ||
        std::fflush(file_.get()) != 0)
        return inFile<void>(path_.native(), systemFailure("cannot write the file: {}",
                                                          std::generic_category().message(errno)));
    return {};
}

} // namespace arenascope::cli
