#pragma once

#include "engine/backends/cpu/kernel_table.h"
#include "engine/graph/ops/fused.h"
#include "engine/graph/ops/pooling.h"

namespace arenascope::cpu {

inline constexpr int kVolumeRank = 5;

/// For channels-last float32 volumes.
Result<Kernel> makeVolumeConv(const ops::FusedConv& op, const Site& site);
Result<Kernel> makeVolumePool(const ops::Pool& op, const Site& site);

} // namespace arenascope::cpu
