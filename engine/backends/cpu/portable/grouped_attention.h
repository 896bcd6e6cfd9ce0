#pragma once

#include "engine/backends/cpu/kernel_table.h"
#include "engine/graph/ops/attention.h"

namespace arenascope::cpu {

/// What attention does to one query's scores, in place. There is one score at least.
struct ScoreFunctions {
    void (*softcap)(float* scores, Index count, float cap);
    void (*softmax)(float* scores, Index count);
};

/// The portable kernel, with these functions and the site's products.
Result<Kernel> makeGroupedAttentionWith(const ScoreFunctions& functions,
                                        const ops::GroupQueryAttention& op, const Site& site);

} // namespace arenascope::cpu
