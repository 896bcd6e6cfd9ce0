#pragma once

#include "engine/core/shape.h"

#include <cmath>
#include <optional>
#include <span>

namespace arenascope {

inline float sigmoidOf(float logit) {
    return 1 / (1 + std::exp(-logit));
}

/// Null for a row of padding, whose class is negative.
inline std::optional<Index> classIndexOf(float stored) {
    return stored >= 0 && stored < 1e9F ? std::optional(static_cast<Index>(stored)) : std::nullopt;
}

/// Puts one score for each class through a softmax, unless they already add up to 1.
void makeDistribution(std::span<float> scores);

} // namespace arenascope
