#pragma once

#include "engine/backends/descriptor.h"

namespace arenascope::cuda {

BackendDescriptor describeBackend();

} // namespace arenascope::cuda
