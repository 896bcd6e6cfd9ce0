#include "app/python/library/executor_pool.h"

#include <pthread.h>

namespace arenascope::bridge {
namespace {

int forksSoFar() {
    static int count = 0;
    [[maybe_unused]] static const int once = pthread_atfork(nullptr, nullptr, [] { ++count; });
    return count;
}

} // namespace

ExecutorPool::ExecutorPool(std::shared_ptr<const Program> program)
    : program_(std::move(program)), forks_(forksSoFar()) {}

ExecutorPool::~ExecutorPool() {
    abandonIfForked();
}

Result<std::unique_ptr<Executor>> ExecutorPool::take() {
    {
        const std::lock_guard lock(mutex_);
        abandonIfForked();
        if (!idle_.empty()) {
            std::unique_ptr<Executor> executor = std::move(idle_.back());
            idle_.pop_back();
            return executor;
        }
    }
    return Executor::create(program_);
}

void ExecutorPool::giveBack(std::unique_ptr<Executor> executor) {
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(executor));
}

/// A child of `multiprocessing` has none of their threads, so destroying one would wait for ever.
void ExecutorPool::abandonIfForked() {
    if (std::exchange(forks_, forksSoFar()) == forksSoFar())
        return;
    for (std::unique_ptr<Executor>& executor : idle_)
        std::ignore = executor.release();
    idle_.clear();
}

} // namespace arenascope::bridge
