#pragma once

#include <cstddef>

namespace arenascope {

inline constexpr std::size_t kLeastSamples = 5;

/// Whether a point that has taken `samples` in `elapsedMs` should take another. It samples for
/// `minMs` and at least kLeastSamples times, and then goes on only if that gets it enough samples
/// for a p90 within three times `minMs`.
bool wantsAnotherSample(std::size_t samples, double elapsedMs, double minMs);

} // namespace arenascope
