#pragma once

#include "engine/core/work_tag.h"

#include <atomic>
#include <cstdint>
#include <optional>

// The engine only keeps the books. The calls come from hooks that a program may link to replace
// malloc (app/heap_hooks); without them, every count is null.

namespace arenascope {

/// Requests for memory. Giving it back is not counted.
struct HeapUse {
    std::uint64_t calls = 0;
    std::uint64_t bytes = 0;

    friend bool operator==(const HeapUse&, const HeapUse&) = default;
};

/// Whether calls of malloc and of `new` reach `noteHeapCall`, as found by trying both. They do not
/// without the hooks, nor under a sanitizer, valgrind or an allocator that replaces `new`.
bool heapIsTracked() noexcept;

/// Charges one call to all that this thread's tag names. It never allocates.
void noteHeapCall(std::size_t bytes) noexcept;

/// A total that several threads add to.
class HeapCounter {
public:
    void add(HeapUse more) noexcept;
    /// What has been added, which proves nothing where calls go unseen.
    HeapUse seen() const noexcept { return {calls_, bytes_}; }
    /// Null unless `heapIsTracked()`.
    std::optional<HeapUse> use() const noexcept;

private:
    std::atomic<std::uint64_t> calls_{0};
    std::atomic<std::uint64_t> bytes_{0};
};

/// While it lives, counts the heap calls of this thread and of the threads that work for it.
class HeapMeter {
public:
    HeapMeter() noexcept;
    ~HeapMeter();

    std::optional<HeapUse> use() const noexcept { return counter_.use(); }

private:
    HeapCounter counter_;
    Tagged tagged_;
};

} // namespace arenascope
