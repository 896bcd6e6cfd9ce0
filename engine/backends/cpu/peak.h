#pragma once

#include "engine/core/error.h"

namespace arenascope::cpu {

/// The most that this machine gives the tuned kernels, as the best of many short trials.
struct Peak {
    double gflops = 0;             ///< In float32, on values that stay in registers.
    double gigabytesPerSecond = 0; ///< Reading from memory, past every cache.
};

/// Takes about a second.
Result<Peak> measurePeak(int threads);

} // namespace arenascope::cpu
