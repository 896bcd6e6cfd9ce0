#pragma once

#include "app/user_text/safe_text.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace arenascope::cli {

/// Stands in a table for what is unknown or withheld.
inline constexpr const char* kNoValue = "-";

/// "11,689,512".
std::string countText(std::optional<std::int64_t> count);

/// Three significant digits or more, and never an exponent: "0.0123", "4.56", "1234".
std::string measuredText(std::optional<double> value);

/// "7.1 MiB (7,444,889 bytes)".
std::string exactBytesText(std::uint64_t bytes);

} // namespace arenascope::cli
