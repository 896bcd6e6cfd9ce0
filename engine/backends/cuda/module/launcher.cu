#include "engine/backends/cuda/module/launcher.h"
#include "engine/backends/cuda/module/warp_attention.h"

#include <algorithm>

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
// These fill a card, and then it pays more to merge among fewer threads.
constexpr int kManyLines = 1024;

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
        const unsigned each = kLineElementsEach * (body.count >= kManyLines ? 2 : 1);
        const unsigned warps = (body.length - 1) / (each * kWarpThreads) + 1;
        return body.length == 0 || warps == 1
                   ? dim3(kWarpThreads, kBlockThreads / kWarpThreads)
                   : dim3(std::min(warps * kWarpThreads, kMostBlockThreads));
    } else {
        return {1, kBlockThreads};
    }
}

/// From compute capability 9.0, a kernel is started while the one before it still runs, which hides
/// the time that starting takes. So each calls this before it touches memory.
__device__ void awaitEarlierKernels() {
#if __CUDA_ARCH__ >= 900
    cudaGridDependencySynchronize();
    cudaTriggerProgrammaticLaunchCompletion();
#endif
}

// As a grid constant, the body's tables are indexed where they lie, and not copied by each thread.
template <class Body>
__global__ void __launch_bounds__(TakesLines<Body> ? kMostBlockThreads : kBlockThreads)
    runBody(const __grid_constant__ Body body) {
    awaitEarlierKernels();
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

template <class Attention>
__global__ void __launch_bounds__(Attention::kThreads) attend(const __grid_constant__ Attend body) {
    awaitEarlierKernels();
#if __CUDA_ARCH__ >= 800
    Attention(body).run();
#endif
}

/// Calls `visit` with a null pointer to each kind, the fastest first, until it gives true.
template <class Visit>
bool anyWarpAttention(const Visit& visit) {
    const auto anyOf = [&]<class... Kinds>() {
        return (visit(static_cast<Kinds*>(nullptr)) || ...);
    };
    return anyOf.template operator()<WarpAttention<Half, 64>, WarpAttention<Half, 128>,
                                     WarpAttention<float, 64>, WarpAttention<float, 128>>();
}

struct Launcher {
    cudaStream_t stream;
    int architecture;

    template <class Body>
    cudaError_t operator()(const Body& body) const {
        return inGeneral(body);
    }

    cudaError_t operator()(const Attend& body) const {
        cudaError_t status = cudaSuccess;
        const auto tryWith = [&]<class Attention>(Attention*) {
            if (architecture < 80 || !Attention::takes(body))
                return false;
            const int matrices = body.count / body.tilesDown() / body.tilesAcross();
            status = start(attend<Attention>, matrices * Attention::blocksDown(body),
                           Attention::kThreads, body);
            return true;
        };
        return anyWarpAttention(tryWith) ? status : inGeneral(body);
    }

    template <class Body>
    cudaError_t inGeneral(const Body& body) const {
        const dim3 block = blockFor(body);
        const unsigned blocks = (static_cast<unsigned>(body.count) + block.y - 1) / block.y;
        return start(runBody<Body>, std::min(blocks, kMostBlocks), block, body);
    }

    template <class Body>
    cudaError_t start(void (*kernel)(Body), dim3 grid, dim3 block, const Body& body) const {
        static_assert(std::is_trivially_copyable_v<Body> && sizeof(Body) <= 4096);
        cudaLaunchAttribute early{.id = cudaLaunchAttributeProgrammaticStreamSerialization};
        early.val.programmaticStreamSerializationAllowed = 1;
        // Early drivers for CUDA 12 cannot capture such a start in a graph.
        const bool startsEarly = architecture >= 90 && CUDART_VERSION >= 13'000;
        const cudaLaunchConfig_t configuration{grid,   block,  0,
                                               stream, &early, startsEarly ? 1U : 0U};
        // Unlike <<<>>>, this gives its own status, and not one that an earlier call left behind.
        return cudaLaunchKernelEx(&configuration, kernel, body);
    }
};

} // namespace

cudaError_t loadKernels(int* architecture) noexcept {
    cudaError_t status = cudaSuccess;
    cudaFuncAttributes attributes{};
    const auto fails = [&](auto kernel) {
        status = cudaFuncGetAttributes(&attributes, kernel);
        return status != cudaSuccess;
    };
    const auto anyBodyFails = [&]<class... Bodies>(std::variant<Bodies...>*) {
        return (fails(runBody<Bodies>) || ...);
    };
    if (!anyBodyFails(static_cast<Launch*>(nullptr)))
        anyWarpAttention([&]<class Attention>(Attention*) { return fails(attend<Attention>); });
    *architecture = attributes.ptxVersion;
    return status;
}

cudaError_t launchKernel(const Launch& kernel, cudaStream_t stream, int architecture) noexcept {
    return std::visit(Launcher{stream, architecture}, kernel);
}

} // namespace arenascope::cuda
