#pragma once

#include <cmath>
#include <span>

namespace arenascope {

inline float sigmoidOf(float logit) {
    return 1 / (1 + std::exp(-logit));
}

/// Puts one score for each class through a softmax, unless they already add up to 1.
void makeDistribution(std::span<float> scores);

} // namespace arenascope
