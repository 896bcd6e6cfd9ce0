#include "engine/core/heap_tracker.h"

#include <dlfcn.h>

#include <cstddef>

// `new`, strdup, reallocarray and the like end in one of these. Each passes its call on to the
// definition that it hides, so `free` needs no hook and a preloaded allocator keeps working.

namespace {

template <class Function>
void findHidden(Function*& function, const char* name) {
    function = reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

struct HiddenAllocator {
    void* (*malloc)(std::size_t);
    void* (*calloc)(std::size_t, std::size_t);
    void* (*realloc)(void*, std::size_t);
    void* (*alignedAlloc)(std::size_t, std::size_t);
    void* (*memalign)(std::size_t, std::size_t);
    int (*posixMemalign)(void**, std::size_t, std::size_t);
    void* (*valloc)(std::size_t);
    void* (*pvalloc)(std::size_t);
};

/// All are looked up at the process's first heap call, before it has threads. A later dlsym could
/// come from inside dlerror, and would free the message that it is formatting.
const HiddenAllocator& countedCall(std::size_t bytes) {
    static constinit HiddenAllocator hidden{};
    if (hidden.calloc == nullptr) [[unlikely]] {
        // Before glibc 2.34, dlsym calls calloc, and does without if that fails.
        hidden.calloc = [](std::size_t, std::size_t) -> void* { return nullptr; };
        findHidden(hidden.malloc, "malloc");
        findHidden(hidden.realloc, "realloc");
        findHidden(hidden.alignedAlloc, "aligned_alloc");
        findHidden(hidden.memalign, "memalign");
        findHidden(hidden.posixMemalign, "posix_memalign");
        findHidden(hidden.valloc, "valloc");
        findHidden(hidden.pvalloc, "pvalloc");
        findHidden(hidden.calloc, "calloc");
    }
    arenascope::noteHeapCall(bytes);
    return hidden;
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved.
extern "C" {

void* malloc(std::size_t bytes) noexcept {
    return countedCall(bytes).malloc(bytes);
}

void* calloc(std::size_t count, std::size_t bytes) noexcept {
    return countedCall(count * bytes).calloc(count, bytes);
}

void* realloc(void* memory, std::size_t bytes) noexcept {
    return countedCall(bytes).realloc(memory, bytes);
}

void* aligned_alloc(std::size_t alignment, std::size_t bytes) noexcept {
    return countedCall(bytes).alignedAlloc(alignment, bytes);
}

void* memalign(std::size_t alignment, std::size_t bytes) noexcept {
    return countedCall(bytes).memalign(alignment, bytes);
}

int posix_memalign(void** memory, std::size_t alignment, std::size_t bytes) noexcept {
    return countedCall(bytes).posixMemalign(memory, alignment, bytes);
}

void* valloc(std::size_t bytes) noexcept {
    return countedCall(bytes).valloc(bytes);
}

void* pvalloc(std::size_t bytes) noexcept {
    return countedCall(bytes).pvalloc(bytes);
}

} // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
