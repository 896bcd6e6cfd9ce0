#include "engine/backends/cuda/module/launcher.h"

#include <algorithm>
#include <bit>

namespace arenascope::cuda {
namespace {

constexpr unsigned kWarpThreads = 32;
constexpr unsigned kBlockThreads = 256;
constexpr unsigned kMostBlockThreads = 1024;
// Fills any card many times over, and keeps the whole grid at 2²⁶ threads: an unsigned index below
// 2³¹ cannot wrap when it strides.
constexpr unsigned kMostBlocks = 1U << 16;
// A thread's loads along a line wait for each other, so it gets only a few.
constexpr unsigned kLineElementsEach = 4;

/// The threads along a block's x axis: one warp, or else the whole block.
struct Team {
    __device__ int size() const { return blockDim.x; }
    __device__ int member() const { return threadIdx.x; }

    template <class How>
    __device__ float merge(float value, How how) const {
        for (int distance = kWarpThreads / 2; distance > 0; distance /= 2)
            value = how(value, __shfl_xor_sync(0xFFFF'FFFFU, value, distance));
        if (blockDim.x == kWarpThreads)
            return value;

        __shared__ float ofWarps[kMostBlockThreads / kWarpThreads];
        if (threadIdx.x % kWarpThreads == 0)
            ofWarps[threadIdx.x / kWarpThreads] = value;
        __syncthreads();
        value = ofWarps[0];
        for (unsigned warp = 1; warp < blockDim.x / kWarpThreads; ++warp)
            value = how(value, ofWarps[warp]);
        __syncthreads();
        return value;
    }
};

struct Block {
    template <class Work>
    __device__ void each(Work work) const {
        work(static_cast<int>(threadIdx.x));
        __syncthreads();
    }
};

/// The x axis has the threads that share a number, and the y axis different numbers.
template <class Body>
dim3 blockFor(const Body& body) {
    if constexpr (TakesTiles<Body>) {
        return {kTileThreads};
    } else if constexpr (TakesLines<Body>) {
        const unsigned wanted =
            std::bit_ceil(static_cast<unsigned>(body.length) / kLineElementsEach);
        return wanted <= kWarpThreads ? dim3(kWarpThreads, kBlockThreads / kWarpThreads)
                                      : dim3(std::min(wanted, kMostBlockThreads));
    } else {
        return {1, kBlockThreads};
    }
}

// As a grid constant, the body's tables are indexed where they lie, and not copied by each thread.
template <class Body>
__global__ void __launch_bounds__(TakesLines<Body> ? kMostBlockThreads : kBlockThreads)
    runBody(const __grid_constant__ Body body) {
    const auto count = static_cast<unsigned>(body.count);
    for (unsigned number = blockIdx.x * blockDim.y + threadIdx.y; number < count;
         number += gridDim.x * blockDim.y) {
        if constexpr (TakesTiles<Body>) {
            __shared__ typename Body::Tiles tiles;
            body(static_cast<int>(number), Block(), tiles);
        } else if constexpr (TakesLines<Body>) {
            body(static_cast<int>(number), Team());
        } else {
            body(static_cast<int>(number));
        }
    }
}

template <class Body>
cudaError_t launchBody(Body body, cudaStream_t stream) {
    static_assert(std::is_trivially_copyable_v<Body> && sizeof(Body) <= 4096);
    const dim3 block = blockFor(body);
    const unsigned blocks = (static_cast<unsigned>(body.count) + block.y - 1) / block.y;
    void* arguments = &body;
    // Unlike <<<>>>, this gives its own status, and not one that an earlier call left behind.
    return cudaLaunchKernel(runBody<Body>, dim3(std::min(blocks, kMostBlocks)), block, &arguments,
                            0, stream);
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
