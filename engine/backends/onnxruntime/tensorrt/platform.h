#pragma once

#include "engine/core/error.h"

namespace arenascope::tensorrt {

/// All that an engine is tied to, besides its model.
struct Platform {
    std::string card;
    std::string cardDetails; ///< Its compute capability and its memory.
    std::string driver;
    std::string tensorRt;
    std::string onnxRuntime;
};

/// Fails, with the reason, unless ONNX Runtime has the provider, and that can use the card.
Result<Platform> usablePlatform(int card);

} // namespace arenascope::tensorrt
