#pragma once

#include <string>
#include <string_view>

namespace arenascope {

/// Writes control characters and stray bytes as `\x1b`, so that a name cannot steer a terminal.
std::string printable(std::string_view text);

/// One CSV cell in valid UTF-8, which a spreadsheet will not take for a formula.
std::string csvCell(std::string_view text);

} // namespace arenascope
