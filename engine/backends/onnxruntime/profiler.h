#pragma once

#include "engine/backends/descriptor.h"

namespace arenascope::ort {

/// It times the nodes of ONNX Runtime's optimised graph.
OwnProfiler describeProfiler();

} // namespace arenascope::ort
