#pragma once

#include "engine/core/shape.h"

namespace arenascope::simd {

/// One core, as far as blocking and the choice of a method need to know it. Choices come from this
/// and not from timings, so that a machine gives the same results each time it loads a model.
struct CoreModel {
    Index firstCache = 8 << 10; ///< In floats, as is `secondCache`.
    Index secondCache = 128 << 10;

    /// Times are counted in vector multiply-adds, of which a current core does two in a cycle.
    /// This is the time to fetch one float from beyond the second-level cache.
    static constexpr double kFetchCost = 2;
};

const CoreModel& coreModel() noexcept;

} // namespace arenascope::simd
