#include "engine/backends/cuda/cuda_backend.h"

#include "engine/backends/cuda/cards.h"

namespace arenascope::cuda {

Result<std::shared_ptr<const Backend>> makeBackend(const Options& options) {
    TRY(usableCard(options.card));
    return unsupported("the back end has no kernels yet");
}

} // namespace arenascope::cuda
