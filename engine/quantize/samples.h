#pragma once

#include "engine/core/work_meter.h"
#include "engine/quantize/walk.h"

namespace arenascope::quantize {

/// Inputs of a model, which are read again whenever they are needed.
struct Samples {
    Index count = 0;
    /// In the order of the model's inputs.
    std::function<Result<Tensors>(Index sample)> read;
    /// Hears once of each that cannot be used.
    std::function<void(Index sample, const Error& cause)> onUnusable;
};

} // namespace arenascope::quantize
