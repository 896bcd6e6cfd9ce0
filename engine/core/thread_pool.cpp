#include "engine/core/thread_pool.h"

#include "engine/core/system.h"

#include <chrono>
#include <latch>
#include <memory>

namespace arenascope {
namespace {

// Long enough to bridge the gap between two steps; waking a sleeper costs about as much.
constexpr std::chrono::microseconds kSpinTime{200};

void relaxCore() {
#ifdef __x86_64__
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    asm volatile("yield");
#endif
}

/// False if `done` still does not hold after kSpinTime.
template <class Condition>
bool spinUntil(const Condition& done) {
    const auto deadline = std::chrono::steady_clock::now() + kSpinTime;
    do {
        for (int i = 0; i < 64; ++i) {
            if (done())
                return true;
            relaxCore();
        }
    } while (std::chrono::steady_clock::now() < deadline);
    return false;
}

void dismissWorkers(auto& stopping, auto& phase) noexcept {
    stopping = true;
    phase += 2;
    phase.notify_all();
}

} // namespace

ThreadPool::ThreadPool(int threads) : shares_(std::max(threads, 1)) {
    // A thread's start allocates and faults, and that must not happen during the first run.
    touchStack();
    const auto started = std::make_shared<std::latch>(this->threads() - 1);
    try {
        for (int thread = 1; thread < threads; ++thread)
            workers_.emplace_back([this, thread, started] {
                touchStack();
                started->count_down();
                serve(thread);
            });
    } catch (...) {
        dismissWorkers(stopping_, phase_); // Those that did start are about to be joined.
        throw;
    }
    started->wait();
}

ThreadPool& ThreadPool::serial() {
    static ThreadPool pool(1);
    return pool;
}

ThreadPool::~ThreadPool() {
    dismissWorkers(stopping_, phase_);
}

void ThreadPool::dispatch(Index count, const void* task, Trampoline trampoline) noexcept {
    if (count <= 1 || workers_.empty()) {
        for (Index index = 0; index < count; ++index)
            trampoline(task, index, 0);
        return;
    }
    task_ = task;
    trampoline_ = trampoline;
    tag_ = currentTag();
    callersCore_.store(currentCore(), std::memory_order_relaxed);
    for (int thread = 0; thread < threads(); ++thread) {
        Share& share = shares_[thread];
        const Index end = count * (thread + 1) / threads();
        share.begin = count * thread / threads();
        share.end.store(end, std::memory_order_relaxed);
        share.left.store(end - share.begin, std::memory_order_relaxed);
    }
    ++phase_;
    phase_.notify_all();
    drainShares(0);

    // Only workers that joined are awaited, so one that the system has paused delays nothing.
    ++phase_;
    while (!spinUntil([this] { return joined_ == 0; }))
        std::this_thread::yield();
}

void ThreadPool::drainShares(int thread) noexcept {
    for (int offset = 0; offset < threads(); ++offset) {
        Share& share = shares_[(thread + offset) % threads()];
        while (share.left.fetch_sub(1, std::memory_order_relaxed) > 0)
            trampoline_(task_,
                        offset == 0 ? share.begin++
                                    : share.end.fetch_sub(1, std::memory_order_relaxed) - 1,
                        thread);
    }
}

void ThreadPool::serve(int thread) noexcept {
    for (std::uint32_t seen = 0; !stopping_;) {
        if (!spinUntil([&] { return phase_ != seen; })) {
            phase_.wait(seen);
            // In a virtual machine, Linux takes an idle core that the host has paused for a busy
            // one, and wakes the worker beside its caller, where it can stay for a whole run.
            leaveCore(callersCore_.load(std::memory_order_relaxed), threads());
        }
        seen = phase_;
        if (seen % 2 == 0)
            continue;
        ++joined_;
        if (phase_ == seen) { // Otherwise the loop closed before this worker was counted.
            const Tagged tagged(tag_);
            drainShares(thread);
        }
        --joined_;
    }
}

} // namespace arenascope
