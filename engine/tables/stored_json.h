#pragma once

#include "engine/core/error.h"
#include "engine/tables/json_text.h"

// For JSON that we wrote, but that a stranger may have changed since.

namespace arenascope {

/// Refuses what would take the parser too long, or too much memory.
Status checkStoredJson(std::string_view text);

/// The cause alone, and short.
std::string causeOf(const Json::exception& error);

/// The pattern, and then each argument: text, or another such list.
Json messageJson(const Message& message);
/// It throws as nlohmann's accessors do.
Message messageFrom(const Json& parts);

} // namespace arenascope
