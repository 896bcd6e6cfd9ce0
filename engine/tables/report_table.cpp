#include "engine/tables/report_table.h"

#include "engine/tables/safe_text.h"

#include <cmath>
#include <numeric>

namespace arenascope {
namespace {

/// An object, such as the swept dimensions, becomes "height=32 width=64".
std::string csvCellOf(const Json& value) {
    if (value.is_string())
        return csvCell(value.get_ref<const std::string&>());
    if (!value.is_object())
        return value.is_null() ? "" : value.dump();
    std::string pairs;
    for (const auto& pair : value.items())
        pairs += (pairs.empty() ? "" : " ") + pair.key() + '=' + pair.value().dump();
    return csvCell(pairs);
}

bool hasAnyValue(const ReportColumn& column, std::size_t rows) {
    for (std::size_t row = 0; row < rows; ++row)
        if (!column.cell(row).isBlank())
            return true;
    return false;
}

} // namespace

Cell Cell::of(std::optional<double> value, Figure::Unit unit) {
    return value ? Cell(Figure{*value, unit}) : Cell();
}

Cell Cell::ofMeanCount(std::optional<double> mean) {
    if (!mean)
        return {nullptr, Message("unknown")};
    return *mean == std::round(*mean) ? Cell(*mean, static_cast<std::int64_t>(*mean)) : Cell(*mean);
}

ReportColumn& ReportColumn::inCsvAs(std::string heading) {
    csvKey = std::move(heading);
    return *this;
}

ReportColumn& ReportColumn::whereKnown() {
    optional = true;
    return *this;
}

std::vector<std::size_t> ReportTable::shownColumns() const {
    std::vector<std::size_t> shown;
    for (std::size_t index = 0; index < columns.size(); ++index)
        if (const ReportColumn& column = columns[index];
            !column.title.empty() && (!column.optional || hasAnyValue(column, rows)))
            shown.push_back(index);
    return shown;
}

bool ReportTable::holdsNumbers(std::size_t column) const {
    for (std::size_t row = 0; row < rows; ++row)
        if (const Json stored = columns[column].cell(row).stored; !stored.is_null())
            return stored.is_number();
    return false;
}

Json ReportTable::rowJson(std::size_t row) const {
    Json object = Json::object();
    for (const ReportColumn& column : columns)
        if (!column.key.empty())
            object[column.key] = column.cell(row).stored;
    return object;
}

Json ReportTable::json() const {
    Json array = Json::array();
    for (std::size_t row = 0; row < rows; ++row)
        array.push_back(rowJson(row));
    return array;
}

std::string ReportTable::csv(char separator, std::span<const std::size_t> order) const {
    std::string text;
    const auto addLine = [&](const auto& cellOf) {
        for (const ReportColumn& column : columns)
            if (!column.csvKey.empty())
                text.append(cellOf(column)).push_back(separator);
        text.back() = '\n';
    };
    addLine([](const ReportColumn& column) { return column.csvKey; });
    for (const std::size_t row : order)
        addLine([row](const ReportColumn& column) { return csvCellOf(column.cell(row).stored); });
    return text;
}

std::string ReportTable::csv() const {
    std::vector<std::size_t> order(rows);
    std::iota(order.begin(), order.end(), 0);
    return csv(',', order);
}

} // namespace arenascope
