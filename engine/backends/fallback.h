#pragma once

#include "engine/core/message.h"

namespace arenascope {

/// A node as written that runs on another back end than the one that was asked for.
struct Fallback {
    std::string node;
    std::string op;
    std::string backend; ///< Or the provider, where ONNX Runtime has passed the node on.
    Message reason;
};

} // namespace arenascope
