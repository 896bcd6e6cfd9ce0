#pragma once

#include "engine/backends/cuda/driver.h"

namespace arenascope::cuda {

Made<Libraries> createLibraries(Stream& stream);

} // namespace arenascope::cuda
