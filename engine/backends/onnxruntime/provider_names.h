#pragma once

#include <string_view>

namespace arenascope::ort {

/// Without "ExecutionProvider".
std::string_view shortProviderName(std::string_view provider);

/// Either name may be short or full, in any case.
bool isSameProvider(std::string_view a, std::string_view b);

} // namespace arenascope::ort
