#pragma once

#include "engine/backends/backend_options.h"

// NVIDIA_TF32_OVERRIDE=0 keeps all of NVIDIA's libraries from TF32, and nothing else keeps
// ONNX Runtime's TensorRT provider from it. They read it once, so it holds for a whole process.

namespace arenascope {

bool tf32IsForbidden();

/// None, unless the variable keeps a back end from the precision that was wanted.
std::vector<Message> precisionNotices(Precision used, Precision wanted);

/// Sets the variable, unless the user has, or `options` ask for another precision. A front calls
/// it before any other thread reads the environment.
void forbidTf32UnlessWanted(const BackendOptions& options);

} // namespace arenascope
