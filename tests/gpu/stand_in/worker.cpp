#include "tests/gpu/stand_in/worker.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace arenascope::stand_in {
namespace {

class Worker {
public:
    Worker() { std::thread(&Worker::work, this).detach(); }

    void run(void (*task)(const void*), const void* argument) {
        const std::scoped_lock turn(callers_);
        std::unique_lock lock(mutex_);
        task_ = task;
        argument_ = argument;
        changed_.notify_one();
        changed_.wait(lock, [&] { return task_ == nullptr; });
    }

private:
    void work() {
        for (;; changed_.notify_one()) {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [&] { return task_ != nullptr; });
            task_(argument_);
            task_ = nullptr;
        }
    }

    std::mutex callers_;
    std::mutex mutex_;
    std::condition_variable changed_;
    void (*task_)(const void*) = nullptr;
    const void* argument_ = nullptr;
};

} // namespace

void runOnWorker(void (*task)(const void*), const void* argument) noexcept {
    static Worker& worker = *new Worker; // NOLINT(bugprone-unhandled-exception-at-new)
    worker.run(task, argument);
}

} // namespace arenascope::stand_in
