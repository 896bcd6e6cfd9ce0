#pragma once

#include "engine/graph/graph.h"

namespace arenascope {

/// Moves FusedConv and float32 pooling to channels-last, with all that follows them and does not
/// mind, and transposes where the two layouts meet. Inputs and outputs stay as written.
void useChannelsLast(Graph& graph);

} // namespace arenascope
