#include "engine/core/buffer.h"

#include "engine/core/heap_tracker.h"
#include "engine/core/system.h"

#include <sys/mman.h>

#include <cstring>
#include <new>

#ifdef __has_feature
#if __has_feature(address_sanitizer) // Clang's way to say it.
#define ARENASCOPE_CLANG_ASAN
#endif
#endif

namespace arenascope {
namespace {

// Large buffers are mapped so that freeing them returns their pages to the system at once.
// AddressSanitizer guards only what comes from the heap.
#if defined(__SANITIZE_ADDRESS__) || defined(ARENASCOPE_CLANG_ASAN)
constexpr std::size_t kMappedFrom = SIZE_MAX;
#else
constexpr std::size_t kMappedFrom = std::size_t{128} << 10;
#endif

/// The system would promise the memory, and kill the process when it is touched. Asking it what is
/// free costs more than a small allocation does, so each answer is good for several.
Status checkAvailable(std::size_t bytes) {
    constexpr std::size_t kMostUnchecked = std::size_t{64} << 20;
    thread_local std::size_t allowance = kMostUnchecked / 16;
    if (bytes <= allowance) {
        allowance -= bytes;
        return {};
    }
    const std::size_t available = availableMemory();
    if (bytes > available)
        return overLimit("{} of memory is needed, and only {} is available", bytesToText(bytes),
                         bytesToText(available));
    allowance = std::min(kMostUnchecked, (available - bytes) / 2);
    return {};
}

void* mapPages(std::size_t bytes) {
    noteHeapCall(bytes); // No hook sees this one.
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED)
        return nullptr;
    preferHugePages(pages, bytes);
    return pages;
}

} // namespace

Result<Buffer> Buffer::allocate(std::size_t bytes) {
    TRY(checkAvailable(bytes));
    void* memory = bytes >= kMappedFrom
                       ? mapPages(bytes)
                       : ::operator new(bytes, std::align_val_t{kAlignment}, std::nothrow);
    if (memory == nullptr)
        return overLimit("could not allocate {} of memory", bytesToText(bytes));
    std::memset(memory, 0, bytes);

    Buffer buffer;
    buffer.memory_ = {static_cast<std::byte*>(memory), Release{bytes}};
    buffer.charge_ = Charge(bytes);
    return buffer;
}

void Buffer::Release::operator()(std::byte* memory) const noexcept {
    if (bytes >= kMappedFrom)
        munmap(memory, bytes);
    else
        ::operator delete(memory, std::align_val_t{kAlignment});
}

} // namespace arenascope
