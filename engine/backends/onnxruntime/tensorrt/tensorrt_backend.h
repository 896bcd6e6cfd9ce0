#pragma once

#include "engine/backends/descriptor.h"

namespace arenascope::tensorrt {

/// ONNX Runtime's back end with its TensorRT provider first.
BackendDescriptor describeBackend();

} // namespace arenascope::tensorrt
