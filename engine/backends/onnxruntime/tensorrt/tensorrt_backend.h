#pragma once

#include "engine/backends/backend.h"
#include "engine/backends/onnxruntime/tensorrt/options.h"
#include "engine/graph/builder.h"

namespace arenascope::tensorrt {

inline constexpr std::string_view kBackendName = "tensorrt";

/// What one compilation's sessions have done so far.
struct EngineTally {
    std::string card;
    std::size_t engines = 0;
    double buildMs = 0; ///< The opening of the sessions that found no engine in the cache.
    std::vector<Message> notices;
};

/// ONNX Runtime's back end with its TensorRT provider first. Fails, with the reason, where that
/// cannot be used. `evaluator` serves to work out the shapes inside a model.
Result<std::shared_ptr<const Backend>> makeBackend(const Options& options, Evaluator evaluator,
                                                   std::shared_ptr<EngineTally> tally);

} // namespace arenascope::tensorrt
