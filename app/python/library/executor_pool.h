#pragma once

#include "engine/execute/executor.h"

#include <mutex>

namespace arenascope::bridge {

/// The Executors of one Program that no thread is using. Any thread may call it.
class ExecutorPool {
public:
    explicit ExecutorPool(std::shared_ptr<const Program> program);
    ExecutorPool(const ExecutorPool&) = delete;
    ExecutorPool& operator=(const ExecutorPool&) = delete;
    ~ExecutorPool();

    /// Makes one if none is idle.
    Result<std::unique_ptr<Executor>> take();
    void giveBack(std::unique_ptr<Executor> executor);

private:
    void abandonIfForked();

    std::shared_ptr<const Program> program_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Executor>> idle_;
    int forks_; ///< How many lay behind the process that made those.
};

} // namespace arenascope::bridge
