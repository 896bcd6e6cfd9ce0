#pragma once

#include "engine/execute/program.h"

namespace arenascope {

/// The same kernels and packed weights, with an arena planned for batches up to `maxBatch`, which
/// must be one that `program` can run. The inputs, the outputs and scratch keep their largest
/// sizes.
Result<std::shared_ptr<const Program>> replan(const Program& program, Index maxBatch);

} // namespace arenascope
