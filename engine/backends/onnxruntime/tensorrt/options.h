#pragma once

#include "engine/backends/onnxruntime/options.h"

namespace arenascope::tensorrt {

/// Keys that match this go to the provider as they are.
inline constexpr std::string_view kOptionPattern = "trt_*";

struct Options {
    int card = 0;
    Precision wanted = Precision::Float32;
    Precision precision = Precision::Float32; ///< As `precisionInTensorRt` gives it.
    ort::SessionOptions session;              ///< With all but the profile and the cache.
};

/// Without `fallback`, a node that TensorRT does not take is an error.
Result<Options> readOptions(const BackendOptions& options, ort::SessionOptions session,
                            bool fallback);

/// The provider has no option that turns TF32 off, so fp32 holds only where `tf32IsForbidden`.
Precision precisionInTensorRt(Precision wanted);

} // namespace arenascope::tensorrt
