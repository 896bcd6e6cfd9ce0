#pragma once

#include "engine/core/error.h"

#include <optional>

namespace arenascope {

struct CsvRow {
    std::size_t number = 0; ///< As a spreadsheet shows it: from 1, with blank rows counted.
    std::vector<std::string> cells;
};

/// Trims the spaces around each cell, and leaves out rows that have only empty cells.
Result<std::vector<CsvRow>> spreadsheetRows(std::string_view text, char separator);

/// Reads "1024", and what a cell's format can make of it: "1024.00", "1,024", "1 024,0". Null for
/// anything else, and where the meaning depends on the locale, as that of "1.000" can.
std::optional<std::int64_t> wholeNumberIn(std::string_view cell, char separator);

} // namespace arenascope
