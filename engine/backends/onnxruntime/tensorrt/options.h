#pragma once

#include "engine/backends/onnxruntime/options.h"

#include <set>

namespace arenascope::tensorrt {

/// Keys that match this go to the provider as they are.
inline constexpr std::string_view kOptionPattern = "trt_*";

/// The batches that get engines of their own, besides the largest.
inline constexpr std::string_view kTunedBatches = "tuned_batches";

struct Options {
    int card = 0;
    std::set<Index> tunedBatches;
    ort::SessionOptions session; ///< With all but the profile and the cache.
};

/// Without `settings.fallback`, a node that TensorRT does not take is an error.
Result<Options> readOptions(const BackendSettings& settings);

} // namespace arenascope::tensorrt
