#pragma once

#include <optional>
#include <string>
#include <vector>

namespace arenascope {

/// Takes one record, with its line ending, from the front of `text`. Beyond RFC 4180, a line may
/// end in CR or LF alone, and spaces may come before a quoted cell. Null if a quote is never
/// closed.
std::optional<std::vector<std::string>> takeCsvRecord(std::string_view& text, char separator = ',');

} // namespace arenascope
