#pragma once

#include "engine/graph/format.h"

namespace arenascope::safetensors {

FormatDescriptor describeFormat();

/// For a file that fits no built-in network.
Failure refuseBareWeights();

} // namespace arenascope::safetensors
