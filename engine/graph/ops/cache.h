#pragma once

#include "engine/graph/inference.h"

namespace arenascope::ops {

/// Writes new tokens into a cache that has room to spare along its last axis but one. The output
/// may be the cache itself. No file can name it.
struct AppendToCache {
    enum Input { Cache, Tokens };

    Dim cached; ///< How many tokens the cache holds.

    Signature signature() const { return {"AppendToCache", 2, 2}; }
    Result<Types> infer(Inference& in) const { return Types{in[Cache]}; }
};

} // namespace arenascope::ops
