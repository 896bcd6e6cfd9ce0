#pragma once

#include "engine/core/buffer.h"
#include "engine/core/thread_pool.h"
#include "engine/runtime/program.h"

#include <stop_token>

namespace arenascope {

/// Lets other threads watch and cancel a run.
struct RunControl {
    std::stop_token stop; ///< Checked between steps.
    /// Holds the index of the step that is running, and -1 between runs.
    std::atomic<int>* currentStep = nullptr;
    /// If not empty, each step's seconds are added to its element.
    std::span<double> stepSeconds;
};

/// Runs a Program in an arena of its own. One thread uses it at a time.
class Executor {
public:
    static Result<std::unique_ptr<Executor>> create(std::shared_ptr<const Program> program);

    const Program& program() const { return *program_; }

    /// Both sides are the caller's memory, in the Program's order. The inputs' shapes choose the
    /// sizes. An output needs room for at least as many elements as it gets, and its shape is set.
    RunStatus run(std::span<const TensorView> inputs, std::span<TensorView> outputs,
                  const RunControl& control = {}) noexcept;

private:
    Executor(std::shared_ptr<const Program> program, Buffer arena);

    std::shared_ptr<const Program> program_;
    Buffer arena_;
    ThreadPool pool_;
};

} // namespace arenascope
