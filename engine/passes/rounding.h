#pragma once

#include "engine/graph/graph.h"

// Rewrites round differently from the graph as written. This finds where that would show.

namespace arenascope {

/// The values in which the last bit can change an answer: those that reach a comparison, a
/// rounding, a root, a logarithm or a divisor with no product or mean on the way to blur them.
class SensitiveValues {
public:
    /// So are those that are `shown`: for rounding that is coarse enough to see.
    explicit SensitiveValues(const Graph& graph, std::span<const ValueId> shown = {});

    /// False for a value that was added since.
    bool contains(ValueId value) const {
        return value >= 0 && value < std::ssize(sensitive_) && sensitive_[value];
    }

private:
    std::vector<bool> sensitive_;
};

/// Whether float32 weights, with a filter for each place on their first axis, are of ordinary size
/// and look learned. Designed filters, such as a box, a Gaussian or Sobel's, promise a sign, an
/// exact zero or a whole number, which only a direct sum in float32 keeps.
bool looksLearned(const TensorView& weights);

/// Whether a convolution's weights are 3×3, and look learned.
bool allowsWinograd(const TensorView& weights);

} // namespace arenascope
