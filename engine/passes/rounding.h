#pragma once

#include "engine/graph/graph.h"

// Rewrites round differently from the graph as written. This finds where that would show.

namespace arenascope {

/// The values in which the last bit can change an answer: those that reach a comparison, a
/// rounding, a root, a logarithm or a divisor with no product or mean on the way to blur them.
class SensitiveValues {
public:
    explicit SensitiveValues(const Graph& graph);

    /// False for a value that was added since.
    bool contains(ValueId value) const {
        return value >= 0 && value < std::ssize(sensitive_) && sensitive_[value];
    }

private:
    std::vector<bool> sensitive_;
};

/// Whether a convolution's weights allow Winograd's method: 3×3, of ordinary size, and learned.
/// Designed filters, such as a box, a Gaussian or Sobel's, promise a sign, an exact zero or a whole
/// number, which only a direct sum keeps.
bool allowsWinograd(const TensorView& weights);

} // namespace arenascope
