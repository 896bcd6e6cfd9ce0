#pragma once

#include "engine/tables/report_table.h"
#include "engine/tables/safe_text.h"

/// Figures in English, the same for every user: for a terminal and for files.
namespace arenascope {

/// Stands in a table for what is unknown or withheld.
inline constexpr const char* kNoValue = "-";

/// "11,689,512".
std::string countText(std::optional<std::int64_t> count);

/// Three significant digits or more, with an exponent only for extremes: "0.0123", "4.56", "1234".
std::string measuredText(std::optional<double> value);

/// "7.1 MiB (7,444,889 bytes)".
std::string exactBytesText(std::uint64_t bytes);

std::string cellText(const Cell& cell);

} // namespace arenascope
