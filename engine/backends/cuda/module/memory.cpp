#include "engine/backends/cuda/module/memory.h"

#include "engine/backends/cuda/module/owned.h"

#include <algorithm>

namespace arenascope::cuda {
namespace {

template <auto Free>
struct OwnedMemory final : Memory {
    /// A thread that has chosen no card would start a context on the first one.
    ~OwnedMemory() override { std::ignore = CHECKED(cudaSetDevice, card); }

    std::byte* data() const noexcept override {
        void* const address = bytes;
        return static_cast<std::byte*>(address);
    }

    int card = 0;
    Owned<void*, Free> bytes;
};

template <auto Free, class Allocate>
Made<Memory> allocateWith(const char* call, std::size_t bytes, Allocate allocate) {
    int card = 0;
    TRY(CHECKED(cudaGetDevice, &card));
    auto memory = std::make_unique<OwnedMemory<Free>>();
    memory->card = card;
    // For no bytes CUDA gives null, which our kernels take for an absent operand.
    TRY(memory->bytes.create(call, allocate, std::max<std::size_t>(bytes, 1)));
    return memory;
}

} // namespace

Made<Memory> allocateOnCard(std::size_t bytes) {
    return allocateWith<cudaFree>("cudaMalloc", bytes, cudaMalloc);
}

Made<Memory> allocateOnHost(std::size_t bytes) {
    // With unified addressing, which 64-bit Linux always has, the card uses the host's address.
    return allocateWith<cudaFreeHost>("cudaHostAlloc", bytes, [](void** made, std::size_t size) {
        return cudaHostAlloc(made, size, cudaHostAllocPortable | cudaHostAllocMapped);
    });
}

} // namespace arenascope::cuda
