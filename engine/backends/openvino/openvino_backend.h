#pragma once

#include "engine/backends/descriptor.h"

namespace arenascope::openvino {

BackendDescriptor describeBackend();

} // namespace arenascope::openvino
