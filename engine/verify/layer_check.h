#pragma once

#include "engine/verify/probe.h"

// Two right engines drift apart on a quantised model: a value at a rounding tie falls the other
// way, and each later rounding spreads the difference. So their outputs say little. Here the
// reference is handed the other side's integers at every rounding, and each layer is judged alone.

namespace arenascope {

/// How far a tensor of the second side is from the first's, as `relativeError` measures it.
struct TensorError {
    std::string tensor;
    double error = 0;
};

struct LayerCheck {
    double maxError = 0; ///< Of any layer, with ties forgiven.
    double tolerance = 0;
    std::optional<TensorError> firstDifference; ///< Null if every layer agrees.
    /// How far the outputs may be apart. Looking inside changes a run, so a fault that only the
    /// whole run has must not pass as rounding.
    double mostDrift = 0;

    bool explains(double outputError) const { return !firstDifference && outputError <= mostDrift; }
};

/// Whether a run rounds what it computes to integers, so that there are layers to check.
bool roundsToIntegers(const Model& model);

/// Both have the same inputs, at a batch that the models take as written. Tensors pair up by name,
/// and outputs that have none in common by position.
Result<LayerCheck> checkLayers(const Probe& reference, const Probe& tested);

} // namespace arenascope
