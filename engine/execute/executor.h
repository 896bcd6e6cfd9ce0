#pragma once

#include "engine/core/buffer.h"
#include "engine/core/thread_pool.h"
#include "engine/execute/program.h"
#include "engine/execute/run_control.h"

namespace arenascope {

class DeviceSession;

/// Runs a Program in an arena of its own. One thread uses it at a time.
class Executor {
public:
    static Result<std::unique_ptr<Executor>> create(std::shared_ptr<const Program> program);
    ~Executor();

    const Program& program() const { return *program_; }
    /// By symbol, as the last run left them. Negative for one that it did not reach.
    std::span<const Index> lastSizes() const { return symbols_; }
    /// Of the last run. Null if the Program has no device.
    std::optional<DeviceSeconds> deviceSeconds() const noexcept;
    /// How many stretches of steps, each at one size, the device replays as a whole.
    std::size_t deviceRecordings() const noexcept;
    /// Null if the Program has no device. No run relies on what the last one left there.
    std::byte* deviceArena() const noexcept;
    /// What makes it slower than it should be.
    std::vector<Message> warnings() const;

    /// Both sides are the caller's memory, in the Program's order. The inputs' shapes choose the
    /// sizes. An output needs room for at least as many elements as it gets, and its shape is set.
    /// No shape tells how many tokens a cache that grows in place holds, so `cached` does.
    RunStatus run(std::span<const TensorView> inputs, std::span<TensorView> outputs,
                  const RunControl& control = {}, std::optional<Index> cached = {}) noexcept;

private:
    Executor(std::shared_ptr<const Program> program, Buffer arena,
             std::unique_ptr<DeviceSession> device);

    RunStatus readSizes(std::span<const TensorView> inputs, std::optional<Index> cached) noexcept;
    RunStatus checkPinned(std::span<const TensorView> inputs) const noexcept;
    RunStatus runEmpty(std::span<TensorView> outputs) const noexcept;
    RunStatus runWhole(std::span<const TensorView> inputs, std::span<TensorView> outputs,
                       const RunControl& control) noexcept;
    RunStatus runInGroups(std::span<const TensorView> inputs, std::span<TensorView> outputs,
                          const RunControl& control) noexcept;

    ThreadPool pool_;
    std::shared_ptr<const Program> program_;
    Buffer arena_;
    std::unique_ptr<DeviceSession> device_;
    std::vector<Index> symbols_;
    std::vector<TensorView> operands_;
    std::vector<TensorView> groupInputs_;
    std::vector<TensorView> groupOutputs_;
    std::vector<TensorView> joinedOutputs_; ///< What the groups have written so far.
};

} // namespace arenascope
