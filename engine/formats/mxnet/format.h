#pragma once

#include "engine/graph/format.h"

namespace arenascope::mxnet {

FormatDescriptor describeFormat();

} // namespace arenascope::mxnet
