#pragma once

#include "engine/graph/graph.h"

namespace arenascope {

/// Moves fused and quantised convolutions and poolings to channels-last, with all that follows them
/// and does not mind, and transposes where the two layouts meet. Inputs and outputs stay as
/// written.
void useChannelsLast(Graph& graph);

} // namespace arenascope
