#pragma once

#include "engine/core/shape.h"
#include "engine/core/work_tag.h"

#include <atomic>
#include <thread>
#include <vector>

namespace arenascope {

/// Shares loops between the calling thread and its workers, without allocating.
/// One thread calls it at a time, and a task must not call it again. Tasks have the caller's
/// WorkTag.
class ThreadPool {
public:
    /// `threads` counts the caller, so a pool of one starts no thread.
    explicit ThreadPool(int threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// A pool of one that any number of threads may call at once, from inside a task too.
    /// The first call allocates, so make it while preparing.
    static ThreadPool& serial();

    int threads() const noexcept { return static_cast<int>(shares_.size()); }

    /// Calls `task(index, thread)` for each index below `count`, and returns when all are done.
    /// A thread starts on its own contiguous share, so that consecutive loops over the same data
    /// find it in the same core's cache, and then helps the others from their far end.
    template <class Task>
    void forEach(Index count, const Task& task) noexcept {
        dispatch(count, &task, [](const void* erased, Index index, int thread) {
            (*static_cast<const Task*>(erased))(index, thread);
        });
    }

    /// Calls `task(begin, end)` on ranges that cover `count`, none much shorter than `grain`.
    template <class Task>
    void forRanges(Index count, Index grain, const Task& task) noexcept {
        if (count <= 0)
            return;
        const Index most = threads() == 1 ? 1 : Index{threads()} * 4;
        const Index ranges = std::clamp<Index>(count / std::max<Index>(grain, 1), 1, most);
        forEach(ranges, [&](Index range, int) {
            task(count * range / ranges, count * (range + 1) / ranges);
        });
    }

private:
    using Trampoline = void (*)(const void* task, Index index, int thread);

    struct alignas(64) Share {
        std::atomic<Index> left{0}; ///< A thread takes one from this before it takes an index.
        Index begin = 0;
        std::atomic<Index> end{0};
    };

    void dispatch(Index count, const void* task, Trampoline trampoline) noexcept;
    void drainShares(int thread) noexcept;
    void serve(int thread) noexcept;

    std::vector<Share> shares_;
    const void* task_ = nullptr;
    Trampoline trampoline_ = nullptr;
    /// Odd while a loop is open for workers to join.
    alignas(64) std::atomic<std::uint32_t> phase_{0};
    WorkTag tag_;
    std::atomic<int> callersCore_{-1};
    alignas(64) std::atomic<int> joined_{0};
    std::atomic<bool> stopping_{false};
    std::vector<std::jthread> workers_;
};

} // namespace arenascope
