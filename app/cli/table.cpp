#include "app/cli/table.h"

#include "engine/tables/figure_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace arenascope::cli {
namespace {

/// A longer cell pushes its own row out of line, and does not widen all the others.
constexpr std::size_t kWidestColumn = 60;

/// Up to kWidestColumn, by the measure that fmt pads with, in which a Chinese character is 2 wide.
std::size_t displayWidth(std::string_view text) {
    const std::size_t padding = fmt::formatted_size("{:{}}", text, kWidestColumn) - text.size();
    return kWidestColumn - padding;
}

/// Gives each of the `lines` one more cell.
void appendColumn(std::vector<std::string>& lines, std::vector<std::string> cells, bool toRight) {
    std::size_t width = 0;
    for (std::string& cell : cells) {
        cell = printable(cell);
        width = std::max(width, displayWidth(cell));
    }
    for (std::size_t i = 0; i < lines.size(); ++i)
        lines[i] += toRight ? fmt::format("{:>{}}  ", cells[i], width)
                            : fmt::format("{:<{}}  ", cells[i], width);
}

std::string joinLines(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines)
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    return text;
}

} // namespace

std::string tableText(const ReportTable& table) {
    std::vector<std::string> lines(table.rows + 1);
    for (const std::size_t index : table.shownColumns()) {
        const ReportColumn& column = table.columns[index];
        std::vector<std::string> cells{column.title.text()};
        for (std::size_t row = 0; row < table.rows; ++row)
            cells.push_back(cellText(column.cell(row)));
        appendColumn(lines, std::move(cells), table.holdsNumbers(index));
    }
    return joinLines(lines);
}

void FactSheet::add(std::string name, std::string value) {
    names_.push_back(std::move(name));
    values_.push_back(std::move(value));
}

void FactSheet::add(const ReportTable& table, std::size_t row) {
    for (const std::size_t index : table.shownColumns())
        add(table.columns[index].title.text(), cellText(table.columns[index].cell(row)));
}

std::string FactSheet::text() const {
    std::vector<std::string> lines(names_.size());
    appendColumn(lines, names_, false);
    appendColumn(lines, values_, false);
    return joinLines(lines);
}

} // namespace arenascope::cli
