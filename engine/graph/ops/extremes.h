#pragma once

#include "engine/graph/inference.h"

namespace arenascope::ops {

/// The least and the largest element of a float32 tensor that is not empty.
struct Extremes {
    Types outputs; ///< Each has one element, and the axes that its reduction kept.

    Signature signature() const { return {"Extremes"}; }
    Result<Types> infer(Inference&) const { return outputs; }
};

} // namespace arenascope::ops
