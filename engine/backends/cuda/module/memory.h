#pragma once

#include "engine/backends/cuda/driver.h"

namespace arenascope::cuda {

Made<Memory> allocateOnCard(std::size_t bytes);
Made<Memory> allocateOnHost(std::size_t bytes);

} // namespace arenascope::cuda
