#include "engine/formats/csv/buffer_table.h"

#include "engine/core/source_file.h"
#include "engine/core/text_file.h"
#include "engine/formats/csv/spreadsheet.h"

#include <algorithm>
#include <cctype>

namespace arenascope {
namespace {

enum Column { kId, kLower, kUpper, kSize };
constexpr std::array<std::string_view, 4> kColumnNames{"id", "lower", "upper", "size"};
constexpr std::size_t kLargestTableBytes = std::size_t{256} << 20;

/// The rows below the header, and where each column is in them.
struct Sheet {
    char separator = ',';
    std::array<std::size_t, 4> columns{0, 1, 2, 3};
    std::size_t width = 4;
    std::vector<CsvRow> rows;
};

auto cellNamed(std::string_view name) {
    return [name](std::string_view cell) {
        return std::ranges::equal(cell, name, {}, [](unsigned char c) { return std::tolower(c); });
    };
}

bool hasCell(const CsvRow& row, std::string_view name) {
    return std::ranges::any_of(row.cells, cellNamed(name));
}

bool isHeader(const CsvRow& row) {
    return std::ranges::count_if(kColumnNames, [&](auto name) { return hasCell(row, name); }) >= 2;
}

bool isPlainRecord(const CsvRow& row, char separator) {
    return row.cells.size() == kColumnNames.size() && wholeNumberIn(row.cells[kLower], separator);
}

Status applyHeader(const CsvRow& header, Sheet& sheet) {
    sheet.width = header.cells.size();
    for (std::size_t i = 0; i < kColumnNames.size(); ++i) {
        const auto isColumn = cellNamed(kColumnNames[i]);
        const auto count = std::ranges::count_if(header.cells, isColumn);
        if (count == 0)
            return invalid("row {}: the header has no column '{}'; it needs id, lower, upper and "
                           "size",
                           header.number, kColumnNames[i]);
        if (count > 1)
            return invalid("row {}: the header has the column '{}' more than once", header.number,
                           kColumnNames[i]);
        sheet.columns[i] = std::ranges::find_if(header.cells, isColumn) - header.cells.begin();
    }
    return {};
}

/// The separator is the one that yields a header or, failing that, a first row of four cells.
Result<Sheet> findSheet(std::string_view text) {
    std::optional<Sheet> headless;
    std::optional<Error> fault;
    for (const char separator : {',', ';', '\t', '|'}) {
        auto rows = spreadsheetRows(text, separator);
        if (!rows) {
            fault = fault.value_or(rows.error());
            continue;
        }
        Sheet sheet{.separator = separator, .rows = std::move(*rows)};
        if (const auto header = std::ranges::find_if(sheet.rows, isHeader);
            header != sheet.rows.end()) {
            TRY(applyHeader(*header, sheet));
            sheet.rows.erase(sheet.rows.begin(), std::next(header));
            return sheet;
        }
        if (!headless && !sheet.rows.empty() && isPlainRecord(sheet.rows.front(), separator))
            headless = std::move(sheet);
    }
    if (headless)
        return std::move(*headless);
    if (fault)
        return Failure(std::move(*fault));
    return invalid("no row names the columns id, lower, upper and size");
}

Result<std::string_view> cellOf(const Sheet& sheet, const CsvRow& row, Column column) {
    const std::size_t place = sheet.columns[column];
    if (place >= row.cells.size() || row.cells[place].empty())
        return invalid("row {}: {} is missing", row.number, kColumnNames[column]);
    return row.cells[place];
}

Result<std::int64_t> numberOf(const Sheet& sheet, const CsvRow& row, Column column) {
    const std::string_view cell = TRY(cellOf(sheet, row, column));
    if (const auto number = wholeNumberIn(cell, sheet.separator))
        return *number;
    return invalid("row {}: {} is '{}'; write it as a whole number in plain digits, below 2^63",
                   row.number, kColumnNames[column], cell.substr(0, 40));
}

Result<BufferRequest> requestOf(const Sheet& sheet, const CsvRow& row) {
    // Likely an unquoted "1,024", which would otherwise be read as 1.
    if (row.cells.size() > sheet.width &&
        !std::ranges::all_of(std::span(row.cells).subspan(sheet.width), &std::string::empty))
        return invalid("row {}: there are {} cells for {} columns", row.number, row.cells.size(),
                       sheet.width);
    const std::int64_t lower = TRY(numberOf(sheet, row, kLower));
    const std::int64_t upper = TRY(numberOf(sheet, row, kUpper));
    const std::int64_t size = TRY(numberOf(sheet, row, kSize));
    if (size < 0)
        return invalid("row {}: size is {}, and cannot be negative", row.number, size);
    if (upper <= lower)
        return invalid("row {}: upper is {}, and must be above lower, which is {}", row.number,
                       upper, lower);
    return BufferRequest{static_cast<std::uint64_t>(size), lower, upper - 1};
}

/// A spreadsheet's line of sums would otherwise pass for one more buffer.
bool endsInTotal(const BufferTable& table) {
    if (table.ids.size() < 3 ||
        !(cellNamed("total")(table.ids.back()) || cellNamed("sum")(table.ids.back())))
        return false;
    std::uint64_t above = 0;
    for (const BufferRequest& request : std::span(table.requests).first(table.ids.size() - 1))
        above += request.size;
    return table.requests.back().size == above;
}

} // namespace

Result<BufferTable> parseBufferTable(std::string_view bytes) {
    const Result<std::string> text = decodeText(bytes, OtherEncodings::Windows1252);
    if (!text)
        return invalid("this is not a text file; save it as CSV");
    const Sheet sheet = TRY(findSheet(*text));
    BufferTable table;
    for (const CsvRow& row : sheet.rows) {
        table.requests.push_back(TRY(requestOf(sheet, row)));
        table.ids.emplace_back(TRY(cellOf(sheet, row, kId)));
    }
    if (endsInTotal(table))
        return invalid("row {}: this is the total of the rows above; remove it, or rename it if it "
                       "is a buffer",
                       sheet.rows.back().number);
    return table;
}

Result<BufferTable> readBufferTable(const std::filesystem::path& path) {
    const auto file = TRY(SourceFile::open(path));
    if (file->size() > kLargestTableBytes)
        return inFile<BufferTable>(
            path.native(),
            overLimit("a table of buffers may have at most {}", bytesToText(kLargestTableBytes)));
    return inFile(path.native(), parseBufferTable(TRY(file->head(kLargestTableBytes))));
}

} // namespace arenascope
