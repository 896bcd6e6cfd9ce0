#include "engine/measure/sampling.h"

#include "engine/measure/statistics.h"

namespace arenascope {

bool wantsAnotherSample(std::size_t samples, double elapsedMs, double minMs) {
    if (samples < kLeastSamples || elapsedMs < minMs)
        return true;
    const double meanMs = elapsedMs / static_cast<double>(samples);
    return samples < kSamplesForP90 && meanMs * kSamplesForP90 <= 3 * minMs;
}

} // namespace arenascope
