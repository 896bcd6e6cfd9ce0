#include "app/cli/predict/written_rows.h"

#include "app/values/safe_text.h"

namespace arenascope::cli {
namespace {

constexpr std::string_view kJsonRowStart = R"({"source":")";
constexpr std::string_view kCsvHeaderStart = "source,frame,status,";

/// A row's text up to its status, which names its source and its frame.
std::string rowStart(RowFormat format, const std::string& source, std::optional<Index> frame) {
    if (format == RowFormat::Csv)
        return csvCell(source) + ',' + (frame ? toText(*frame) : "") + ',';
    const std::string line = jsonText(rowJson({source, frame, {}}), -1);
    return line.substr(0, line.rfind(R"("status":)"));
}

/// Where a row's status starts; npos if it has none.
std::size_t statusAt(RowFormat format, std::string_view record) {
    if (format == RowFormat::JsonLines) // A quote inside a name has a backslash before it.
        return record.starts_with(kJsonRowStart) ? record.find(R"("status":")")
                                                 : std::string_view::npos;
    bool quoted = false;
    for (std::size_t at = 0, commas = 0; at < record.size(); ++at) {
        quoted ^= record[at] == '"';
        if (record[at] == ',' && !quoted && ++commas == 2)
            return at + 1;
    }
    return std::string_view::npos;
}

Failure notOurRows() {
    return invalid("the file does not hold rows that predict wrote, so it cannot be resumed");
}

} // namespace

Result<WrittenRows> WrittenRows::read(std::FILE* file, RowFormat format) {
    WrittenRows written;
    written.format_ = format;
    std::string record;
    bool quoted = false;
    for (int byte = 0; (byte = std::fgetc(file)) != EOF;) {
        record += static_cast<char>(byte);
        quoted ^= format == RowFormat::Csv && byte == '"';
        if (byte == '\n' && !quoted)
            TRY(written.add(std::exchange(record, {})));
    }
    if (std::ferror(file) != 0)
        return systemFailure("cannot read the file");
    // What is left will be cut off, so it must be ours.
    const std::string_view start = format == RowFormat::JsonLines ? kJsonRowStart
                                   : written.header_.empty()      ? kCsvHeaderStart
                                                                  : "";
    if (!record.starts_with(start) && !start.starts_with(record))
        return notOurRows();
    std::ranges::sort(written.hashes_);
    written.claimed_.resize(written.hashes_.size());
    return written;
}

Status WrittenRows::add(std::string_view record) {
    bytes_ += record.size();
    if (format_ == RowFormat::Csv && header_.empty()) {
        header_ = record;
        return record.starts_with(kCsvHeaderStart) ? Status() : notOurRows();
    }
    const std::size_t status = statusAt(format_, record);
    if (status == std::string_view::npos)
        return notOurRows();
    hashes_.push_back(std::hash<std::string_view>()(record.substr(0, status)));
    errors_ += record.substr(status).starts_with(format_ == RowFormat::Csv ? "error"
                                                                           : R"("status":"error")");
    return {};
}

bool WrittenRows::claim(const std::string& source, std::optional<Index> frame) {
    if (hashes_.empty())
        return false;
    const auto alike = std::ranges::equal_range(
        hashes_, std::hash<std::string>()(rowStart(format_, source, frame)));
    for (auto row = alike.begin(); row != alike.end(); ++row) {
        if (!claimed_[row - hashes_.begin()]) {
            claimed_[row - hashes_.begin()] = true;
            ++claimedCount_;
            return true;
        }
    }
    return false;
}

} // namespace arenascope::cli
