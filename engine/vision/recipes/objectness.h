#pragma once

#include "engine/vision/decoders/outputs.h"

namespace arenascope {

/// For a detector whose first output has a row for each cell: whether an objectness stands between
/// the box and the classes. The row cannot tell, as that is a score like theirs, but the widths of
/// the layers that fill it can. Null if they do not.
std::optional<bool> hasObjectness(const ModelFacts& facts);

} // namespace arenascope
