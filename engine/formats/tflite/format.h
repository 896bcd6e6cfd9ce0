#pragma once

#include "engine/graph/format.h"

namespace arenascope::tflite {

FormatDescriptor describeFormat();

} // namespace arenascope::tflite
