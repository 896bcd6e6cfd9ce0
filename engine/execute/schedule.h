#pragma once

#include "engine/backends/backend.h"
#include "engine/execute/program.h"
#include "engine/execute/run_control.h"

namespace arenascope {

class DeviceSession;

/// Steps from `first` up to, but without, `end`.
struct StepRange {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// Where a value's bytes are during a run.
struct Place {
    enum class Kind { Nowhere, Arena, DeviceArena, Input, Output, Constant };

    Kind kind = Kind::Nowhere;
    std::size_t at = 0; ///< An offset in an arena, or the index of an input, output or constant.
    std::size_t offset = 0; ///< From there, for a value that is part of another.
    Index rowStride = 0;    ///< As in RunContext, for a value that is written into a concatenation.
};

/// The memory that one run works in. A Schedule keeps no state of its own.
struct RunFrame {
    std::byte* arena;
    std::span<TensorView> operands; ///< Room for `Schedule::mostOperands()`.
    std::span<Index> symbols;
    std::span<const TensorView> inputs;
    /// Their shapes say how much room they have, and are set to the results'.
    std::span<TensorView> outputs;
    ThreadPool& pool;
    const RunControl& control;
    const DeviceSession* device = nullptr;
};

/// Prepared steps, with a place for every value that they read and write.
class Schedule {
public:
    /// The same steps in an arena that is planned again, for extents that are no larger than
    /// before. A device's arena stays as it is.
    Result<Schedule> shrunk(const std::function<Index(const Dim&)>& largestExtent) const;

    RunStatus run(const RunFrame& frame) const noexcept;
    /// Only these, one by one. Those of a device are queued, and not waited for.
    RunStatus runSteps(StepRange steps, const RunFrame& frame) const noexcept;
    /// Whether the steps before `end` take these sizes.
    bool admits(std::span<const Index> symbols, std::size_t end) const noexcept;

    std::size_t mostOperands() const { return mostOperands_; }
    const ArenaPlan& arena() const { return arena_; }
    const ArenaPlan& deviceArena() const { return deviceArena_; }
    /// The longest runs of steps that compute on the device.
    std::vector<StepRange> deviceStretches() const;
    const std::vector<std::size_t>& transferBytes() const { return transferBytes_; }
    std::size_t weightBytes() const;
    std::vector<StepSummary> summaries() const;
    /// Those of the kernels, each once.
    std::vector<Message> notices() const;
    const std::vector<std::vector<Feeder>>& outputFeeders() const { return outputFeeders_; }

private:
    friend Result<Schedule> buildSchedule(Graph& graph, std::vector<Step> steps,
                                          std::optional<int> batchSymbol,
                                          std::size_t deviceAlignment);

    struct Operand {
        Place place;
        TensorType type;
    };
    struct Entry {
        Step step;
        std::vector<Operand> operands; ///< The inputs, then the outputs.
        std::size_t scratchOffset = 0;
        std::vector<Feeder> feeders;
        int transfer = 0; ///< Its number, if it is one.

        RunsOn runsOn() const { return step.kernel.runsOn; }
    };

    StepRange stretchFrom(std::size_t first) const noexcept;
    RunStatus runStretch(StepRange stretch, const RunFrame& frame) const noexcept;
    RunStatus runTimed(std::size_t step, const RunFrame& frame) const noexcept;
    RunStatus runKernel(const Entry& entry, std::span<TensorView> operands,
                        const RunFrame& frame) const noexcept;
    RunStatus runEntry(const Entry& entry, const RunFrame& frame) const noexcept;
    RunStatus bind(const Operand& operand, const RunFrame& frame, TensorView& view) const noexcept;

    std::vector<Entry> entries_;
    std::vector<Tensor> constants_;
    Types outputTypes_;
    std::vector<std::vector<Feeder>> outputFeeders_;
    ArenaPlan arena_;
    ArenaPlan deviceArena_;
    std::vector<std::size_t> transferBytes_;
    std::size_t mostOperands_ = 0;
};

} // namespace arenascope
