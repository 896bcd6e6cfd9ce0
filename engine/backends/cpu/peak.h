#pragma once

#include "engine/backends/backend_options.h"

namespace arenascope::cpu {

/// The most that this machine gives the tuned kernels, as the best of many short trials.
struct Peak {
    /// On values that stay in registers, in fp32, in int8 and, where the processor has it, in bf16.
    std::map<Precision, double> gflops;
    double gigabytesPerSecond = 0; ///< Reading from memory, past every cache.
};

/// Takes about two seconds.
Result<Peak> measurePeak(int threads);

} // namespace arenascope::cpu
