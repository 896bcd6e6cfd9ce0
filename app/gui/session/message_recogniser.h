#pragma once

#include "engine/core/message.h"

#include <optional>

namespace arenascope {

/// The engine's message that has this English text. One message can hold another as text, and so
/// do saved results and the output of a trial's process.
std::optional<Message> recogniseMessage(std::string_view text);

} // namespace arenascope
