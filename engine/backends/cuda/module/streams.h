#pragma once

#include "engine/backends/cuda/driver.h"

#include <cuda_runtime_api.h>

namespace arenascope::cuda {

Made<Event> createEvent();
Made<Stream> createStream();

/// Of one that `createStream` made.
cudaStream_t handleOf(const Stream& stream);

} // namespace arenascope::cuda
