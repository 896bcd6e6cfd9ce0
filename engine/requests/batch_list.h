#pragma once

#include "engine/core/error.h"
#include "engine/core/shape.h"

namespace arenascope {

/// Reads batch sizes as people type them: "1,2,4", "1, 2, 4", "1;2;4", "1 2 4", "1-8", "1-4,8".
/// Order and repeats are kept. The list is never empty, and each size is at least 1.
Result<std::vector<Index>> parseBatchList(std::string_view text);

/// The same for a dimension, which may be 0.
Result<std::vector<Index>> parseSizeList(std::string_view text);

} // namespace arenascope
