#pragma once

#include "engine/backends/backend.h"
#include "engine/backends/cuda/options.h"

namespace arenascope::cuda {

inline constexpr std::string_view kBackendName = "cuda";

/// Fails, with the reason, where there is no usable card.
Result<std::shared_ptr<const Backend>> makeBackend(const Options& options);

} // namespace arenascope::cuda
