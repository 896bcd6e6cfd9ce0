#pragma once

#include "engine/memory/skyline_search.h"

namespace arenascope {

/// Moves blocks, which must not overlap, so that the highest ends lower. Stops when it ends at
/// `lowerBound`, when it is proven to go no lower, or after about `steps` steps.
void compact(std::span<Block> blocks, std::uint64_t lowerBound, std::int64_t steps);

} // namespace arenascope
