#include "app/cli/table.h"

#include "app/cli/text.h"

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

} // namespace

Table::Table(const std::vector<Column>& columns) {
    std::vector<std::string> titles;
    for (const Column& column : columns) {
        alignments_.push_back(column.align);
        titles.push_back(column.title);
    }
    if (!std::ranges::all_of(titles, &std::string::empty))
        add(std::move(titles));
}

Table Table::ofFacts() {
    return Table(std::vector<Column>(2));
}

void Table::add(std::vector<std::string> cells) {
    cells.resize(alignments_.size());
    std::ranges::transform(cells, cells.begin(), printable);
    rows_.push_back(std::move(cells));
}

std::string Table::text() const {
    std::vector<std::size_t> widths(alignments_.size());
    for (const auto& row : rows_)
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], displayWidth(row[i]));

    std::string text;
    for (const auto& row : rows_) {
        for (std::size_t i = 0; i < row.size(); ++i)
            text += alignments_[i] == Align::Left ? fmt::format("{:<{}}  ", row[i], widths[i])
                                                  : fmt::format("{:>{}}  ", row[i], widths[i]);
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

} // namespace arenascope::cli
