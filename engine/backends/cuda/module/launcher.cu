#include "engine/backends/cuda/module/launcher.h"

#include <algorithm>

namespace arenascope::cuda {
namespace {

constexpr unsigned kWarpThreads = 32;
constexpr unsigned kBlockThreads = 256;
// Fills any card many times over, and keeps the whole grid at 2²⁴ threads: an unsigned index below
// 2³¹ cannot wrap when it strides.
constexpr unsigned kMostBlocks = 1U << 16;

struct Warp {
    __device__ int size() const { return kWarpThreads; }
    __device__ int member() const { return threadIdx.x % kWarpThreads; }

    template <class How>
    __device__ float merge(float value, How how) const {
        for (int distance = kWarpThreads / 2; distance > 0; distance /= 2)
            value = how(value, __shfl_xor_sync(0xFFFF'FFFFU, value, distance));
        return value;
    }
};

template <class Body>
constexpr unsigned kTeamThreads = TakesLines<Body> ? kWarpThreads : 1;

// As a grid constant, the body's tables are indexed where they lie, and not copied by each thread.
template <class Body>
__global__ void __launch_bounds__(kBlockThreads) runBody(const __grid_constant__ Body body) {
    constexpr unsigned kTeams = kBlockThreads / kTeamThreads<Body>;
    const auto count = static_cast<unsigned>(body.count);
    // A whole warp has the same line, so all its members reach each shuffle.
    for (unsigned number = blockIdx.x * kTeams + threadIdx.x / kTeamThreads<Body>; number < count;
         number += gridDim.x * kTeams) {
        if constexpr (TakesLines<Body>)
            body(static_cast<int>(number), Warp());
        else
            body(static_cast<int>(number));
    }
}

template <class Body>
cudaError_t launchBody(Body body, cudaStream_t stream) {
    static_assert(std::is_trivially_copyable_v<Body> && sizeof(Body) <= 4096);
    constexpr unsigned kTeams = kBlockThreads / kTeamThreads<Body>;
    const unsigned blocks = (static_cast<unsigned>(body.count) + kTeams - 1) / kTeams;
    void* arguments = &body;
    // Unlike <<<>>>, this gives its own status, and not one that an earlier call left behind.
    return cudaLaunchKernel(runBody<Body>, dim3(std::min(blocks, kMostBlocks)), dim3(kBlockThreads),
                            &arguments, 0, stream);
}

template <class... Bodies>
cudaError_t loadBodies(const std::variant<Bodies...>*) {
    cudaError_t status = cudaSuccess;
    cudaFuncAttributes attributes{};
    (void)(((status = cudaFuncGetAttributes(&attributes, runBody<Bodies>)) == cudaSuccess) && ...);
    return status;
}

} // namespace

cudaError_t loadKernels() noexcept {
    return loadBodies(static_cast<const Launch*>(nullptr));
}

cudaError_t launchKernel(const Launch& kernel, cudaStream_t stream) noexcept {
    return std::visit([stream](const auto& body) { return launchBody(body, stream); }, kernel);
}

} // namespace arenascope::cuda
