#pragma once

#include "engine/core/error.h"

namespace arenascope {

/// How much of a file's start `refuseForeignFile` wants to see.
inline constexpr std::size_t kSignatureBytes = 512;

/// Names a file that people often mistake for a model that we open, and says what to do next.
Status refuseForeignFile(std::string_view head);

} // namespace arenascope
