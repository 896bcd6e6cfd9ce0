#pragma once

#include "engine/graph/format.h"

namespace arenascope::onnx {

FormatDescriptor describeFormat();

} // namespace arenascope::onnx
