#pragma once

#include "engine/core/error.h"

namespace arenascope {

/// Names a file that people often mistake for a model that we open, and says what to do next.
Status refuseForeignFile(std::string_view head);

} // namespace arenascope
