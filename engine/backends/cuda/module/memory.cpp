#include "engine/backends/cuda/module/memory.h"

#include "engine/backends/cuda/module/owned.h"

#include <algorithm>

namespace arenascope::cuda {
namespace {

template <auto Free>
struct OwnedMemory final : Memory {
    std::byte* data() const noexcept override {
        void* const address = bytes;
        return static_cast<std::byte*>(address);
    }

    Owned<void*, Free> bytes;
};

/// For no bytes CUDA gives null, which our kernels take for an absent operand.
std::size_t atLeastOne(std::size_t bytes) {
    return std::max<std::size_t>(bytes, 1);
}

} // namespace

Made<Memory> allocateOnCard(std::size_t bytes) {
    auto memory = std::make_unique<OwnedMemory<cudaFree>>();
    TRY(CREATE(memory->bytes, cudaMalloc, atLeastOne(bytes)));
    return memory;
}

Made<Memory> allocateOnHost(std::size_t bytes) {
    // With unified addressing, which 64-bit Linux always has, the card uses the host's address.
    constexpr unsigned kFlags = cudaHostAllocPortable | cudaHostAllocMapped;
    auto memory = std::make_unique<OwnedMemory<cudaFreeHost>>();
    TRY(CREATE(memory->bytes, cudaHostAlloc, atLeastOne(bytes), kFlags));
    return memory;
}

} // namespace arenascope::cuda
