#include "engine/core/heap_tracker.h"

#include <dlfcn.h>

#include <cstddef>

// `new`, strdup, reallocarray and the like end in one of these. Each passes its call on to the
// definition that it hides, so `free` needs no hook and a preloaded allocator keeps working.

namespace {

/// `Hook` only makes the instantiation, and so the cached pointer, that hook's own.
template <auto Hook, class... Arguments>
auto countAndForward(const char* name, std::size_t bytes, Arguments... arguments) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): only its type is asked for.
    using Function = decltype(Hook(arguments...)) (*)(Arguments...);
    static constinit std::atomic<Function> cached{nullptr};
    auto hidden = cached.load(std::memory_order_relaxed);
    if (hidden == nullptr) {
        hidden = reinterpret_cast<Function>(dlsym(RTLD_NEXT, name));
        cached.store(hidden, std::memory_order_relaxed);
    }
    arenascope::noteHeapCall(bytes);
    return hidden(arguments...);
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved.
extern "C" {

void* malloc(std::size_t bytes) noexcept {
    return countAndForward<malloc>("malloc", bytes, bytes);
}

void* calloc(std::size_t count, std::size_t bytes) noexcept {
    return countAndForward<calloc>("calloc", count * bytes, count, bytes);
}

void* realloc(void* memory, std::size_t bytes) noexcept {
    return countAndForward<realloc>("realloc", bytes, memory, bytes);
}

void* aligned_alloc(std::size_t alignment, std::size_t bytes) noexcept {
    return countAndForward<aligned_alloc>("aligned_alloc", bytes, alignment, bytes);
}

void* memalign(std::size_t alignment, std::size_t bytes) noexcept {
    return countAndForward<memalign>("memalign", bytes, alignment, bytes);
}

int posix_memalign(void** memory, std::size_t alignment, std::size_t bytes) noexcept {
    return countAndForward<posix_memalign>("posix_memalign", bytes, memory, alignment, bytes);
}

void* valloc(std::size_t bytes) noexcept {
    return countAndForward<valloc>("valloc", bytes, bytes);
}

void* pvalloc(std::size_t bytes) noexcept {
    return countAndForward<pvalloc>("pvalloc", bytes, bytes);
}

} // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
