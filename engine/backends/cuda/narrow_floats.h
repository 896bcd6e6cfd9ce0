#pragma once

#include "engine/graph/graph.h"

namespace arenascope::cuda {

/// Holds in float16 what a partition computes in float32. What enters and leaves it keeps its type,
/// and so do constants, which each kernel takes as it needs them.
void narrowFloats(Graph& partition);

} // namespace arenascope::cuda
