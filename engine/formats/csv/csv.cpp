#include "engine/formats/csv/csv.h"

#include <algorithm>

// Debian and conda-forge have no CSV library in common.
namespace arenascope {
namespace {

/// Takes a cell from the front of `text`, up to its separator. False if a quote is never closed.
bool takeCell(std::string_view& text, char separator, std::string& cell) {
    if (const std::size_t start = text.find_first_not_of(' ');
        start != std::string_view::npos && text[start] == '"')
        text.remove_prefix(start);
    while (text.starts_with('"')) {
        const std::size_t closing = text.find('"', 1);
        if (closing == std::string_view::npos)
            return false;
        cell += text.substr(1, closing - 1);
        text.remove_prefix(closing + 1);
        if (text.starts_with('"'))
            cell += '"';
    }
    const auto endsCell = [&](char c) { return c == separator || c == '\r' || c == '\n'; };
    const std::string_view unquoted(text.begin(), std::ranges::find_if(text, endsCell));
    cell += unquoted;
    text.remove_prefix(unquoted.size());
    return true;
}

} // namespace

std::optional<std::vector<std::string>> takeCsvRecord(std::string_view& text, char separator) {
    std::vector<std::string> cells;
    for (bool more = true; more;) {
        if (!takeCell(text, separator, cells.emplace_back()))
            return std::nullopt;
        more = text.starts_with(separator);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return cells;
}

} // namespace arenascope
