#include "engine/jobs/predict/stored_row.h"

#include "engine/core/file_hash.h"
#include "engine/formats/csv/csv.h"
#include "engine/tables/safe_text.h"

#include <fmt/format.h>

#include <charconv>
#include <fstream>

namespace arenascope {
namespace {

constexpr int kRowSchema = 2;
constexpr std::string_view kJsonRowStart = R"({"source":")";
constexpr std::string_view kCsvHeaderStart = "source,frame,status,";
/// They come last, so that the others keep their places.
constexpr std::string_view kSchemaTitles = ",schema,model_id,recipe_id,source_id";

Failure notOurRows() {
    return invalid("the file does not hold rows that predict wrote, so it cannot be resumed");
}

Status checkRowSchema(Index schema) {
    if (schema > kRowSchema)
        return unsupported("the file's rows have schema {}, so it takes a newer Arenascope to "
                           "resume them",
                           schema);
    return {};
}

std::string withCells(std::string line, std::string_view cells) {
    return line.insert(line.size() - 1, cells);
}

Result<std::vector<std::string>> cellsOfRecord(std::string_view record) {
    std::optional<std::vector<std::string>> cells = takeCsvRecord(record);
    if (!cells || !record.empty())
        return notOurRows();
    return std::move(*cells);
}

std::optional<Index> numberInCell(std::string_view cell) {
    Index number = 0;
    if (std::from_chars(cell.data(), cell.data() + cell.size(), number).ec != std::errc())
        return std::nullopt;
    return number;
}

Result<StoredRow> parseCsvRow(std::string_view record, const std::vector<std::string>& titles) {
    const std::vector<std::string> cells = TRY(cellsOfRecord(record));
    if (cells.size() != titles.size())
        return notOurRows();
    const auto cell = [&](std::string_view title) {
        const auto found = std::ranges::find(titles, title);
        return found == titles.end() ? std::string() : cells[found - titles.begin()];
    };
    StoredRow row{cell("source"), numberInCell(cell("frame")), cell("status") != "ok"};
    for (std::size_t column = 0; column < titles.size(); ++column)
        if (const auto index = numberInCell(cells[column]);
            index && titles[column].starts_with("index_"))
            row.top.push_back({*index});
    const Index schema = numberInCell(cell("schema")).value_or(1);
    TRY(checkRowSchema(schema));
    if (schema > 1)
        row.provenance = Provenance{cell("model_id"), cell("recipe_id")};
    row.sourceId = cell("source_id");
    return row;
}

Result<StoredRow> parseJsonRow(std::string_view record) {
    try {
        const auto json = nlohmann::json::parse(record);
        const Index schema = json.value("schema", Index{1});
        TRY(checkRowSchema(schema));
        StoredRow row;
        json.at("source").get_to(row.source);
        if (json.contains("frame"))
            row.frame = json.at("frame").get<Index>();
        row.failed = json.at("status") != "ok";
        for (const auto& scored : json.at("top"))
            row.top.push_back({scored.at("index").get<Index>()});
        if (schema > 1) {
            json.at("model_id").get_to(row.provenance.emplace().model);
            json.at("recipe_id").get_to(row.provenance->recipe);
        }
        row.sourceId = json.value("source_id", "");
        return row;
    } catch (const nlohmann::json::exception&) {
        return notOurRows();
    }
}

/// False at the end, where `record` holds what is there of a row that was cut off.
bool readRecord(std::istream& file, RowFormat format, std::string& record) {
    record.clear();
    bool quoted = false;
    for (std::string line; std::getline(file, line);) {
        record += line;
        if (file.eof())
            break;
        record += '\n';
        quoted ^= format == RowFormat::Csv && std::ranges::count(line, '"') % 2 == 1;
        if (!quoted)
            return true;
    }
    return false;
}

} // namespace

std::string storedName(RowFormat format, const std::string& name) {
    if (format == RowFormat::Csv)
        return cellsOfRecord(csvCell(name))->front();
    const bool ascii = std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; });
    return ascii ? name : Json::parse(jsonText(name, -1)).get<std::string>();
}

std::string sourceIdOfPath(const std::string& path) {
    if (storedName(RowFormat::JsonLines, path) == path)
        return {};
    std::string digits;
    for (const unsigned char byte : path)
        digits += fmt::format("{:02x}", byte);
    return digits;
}

std::string sourceIdOfPixels(const Frame& frame) {
    constexpr std::size_t kDigits = 16;
    if (!frame.image)
        return {};
    const Image& image = *frame.image;
    return sha256OfBytes({reinterpret_cast<const char*>(image.pixels.get()),
                          image.rowBytes() * static_cast<std::size_t>(image.height)})
        .substr(0, kDigits);
}

std::string RowEncoder::header() const {
    return format_ == RowFormat::Csv ? withCells(layout_.header(), kSchemaTitles) : "";
}

std::string RowEncoder::record(const Row& row, const std::string& sourceId) const {
    if (format_ == RowFormat::Csv)
        return withCells(layout_.line(row),
                         fmt::format(",{},{},{},{}", kRowSchema, provenance_.model,
                                     provenance_.recipe, sourceId));
    Json json = rowJson(row);
    json["schema"] = kRowSchema;
    json["model_id"] = provenance_.model;
    json["recipe_id"] = provenance_.recipe;
    if (!sourceId.empty())
        json["source_id"] = sourceId;
    return jsonText(json, -1);
}

bool RowEncoder::isOldHeader(std::string_view header) const {
    return header == layout_.header();
}

std::string RowEncoder::widened(std::string record) {
    return withCells(std::move(record), ",1,,,");
}

Result<RowFileOutline> forEachRow(const std::filesystem::path& file, RowFormat format,
                                  const std::function<void(const StoredRow&, RowExtent)>& visit) {
    std::ifstream text(file, std::ios::binary);
    RowFileOutline outline;
    std::vector<std::string> titles;
    std::string record;
    for (; readRecord(text, format, record); outline.bytes += record.size()) {
        if (format == RowFormat::JsonLines || !titles.empty()) {
            visit(TRY(titles.empty() ? parseJsonRow(record) : parseCsvRow(record, titles)),
                  {outline.bytes, record.size()});
        } else if (record.starts_with(kCsvHeaderStart)) {
            outline.header = record;
            titles = TRY(cellsOfRecord(record));
        } else {
            return notOurRows();
        }
    }
    if (!text.eof())
        return systemFailure("cannot read the file");
    // What is left will be cut off, so it must be ours.
    const std::string_view start = format == RowFormat::JsonLines ? kJsonRowStart
                                   : titles.empty()               ? kCsvHeaderStart
                                                                  : "";
    if (!record.starts_with(start) && !start.starts_with(record))
        return notOurRows();
    return outline;
}

} // namespace arenascope
