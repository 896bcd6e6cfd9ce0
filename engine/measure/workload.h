#pragma once

#include "engine/compile/compile.h"
#include "engine/execute/bindings.h"
#include "engine/measure/control.h"
#include "engine/measure/strategy.h"

namespace arenascope {

/// A model that is ready to be timed: compiled, with an Executor and seeded inputs.
class Workload {
public:
    /// Plans for the largest of `batches`, unless `options` name a maximum. `control` must outlive
    /// the workload. `inputs` take the place of seeded ones: they set the shapes, and their rows
    /// are repeated to fill a batch. The empty name stands for the only input.
    static Result<Workload> load(const std::shared_ptr<const Model>& model, CompileOptions options,
                                 std::span<const Index> batches, const MeasureControl& control,
                                 Strategy strategy = Strategy::Arena,
                                 const NamedTensors& inputs = {});
    /// For one batch, which it is then set to. The default is the model's own.
    static Result<Workload> loadAt(const std::shared_ptr<const Model>& model,
                                   const CompileOptions& options, std::optional<Index> batch,
                                   const MeasureControl& control, const NamedTensors& inputs);

    const std::shared_ptr<const Program>& program() const { return program_; }
    const Bindings& bindings() const { return bindings_; }
    const ExecutorSet& executors() const { return executors_; }

    Index batch() const { return rows_; }
    /// How often a run goes through the steps of a looped model; 1 for any other.
    Index passes() const {
        return program_->batching == Batching::Looped ? rows_ / program_->batchStep : 1;
    }

    RunStatus setBatch(Index batch) noexcept;
    /// For a dimension that has a maximum.
    RunStatus setDim(std::string_view name, Index size) noexcept {
        return bindings_.setDim(name, size);
    }
    /// Runs out of the front's sight, for a Program that it has not been given.
    Status runUnwatched();
    /// The wall time of one run, in milliseconds, with what the strategy does to be ready for it.
    /// The spans are as in RunControl.
    Result<double> timeRun(std::span<double> stepSeconds = {},
                           std::span<HeapCounter> stepHeap = {});
    /// By symbol: the bindings' sizes, and those that the last run found.
    std::vector<Index> sizes() const;
    /// Of the last run. Null if the Program has no device.
    std::optional<DeviceSeconds> deviceSeconds() const { return deviceSeconds_; }

private:
    Workload(std::shared_ptr<const Program> program, ExecutorSet executors, Bindings bindings,
             const MeasureControl& control);

    static Result<Workload> start(std::shared_ptr<const Program> program, Index largestBatch,
                                  const MeasureControl& control, Strategy strategy,
                                  const NamedTensors& inputs,
                                  const std::map<std::string, Index>& dims);
    Status run(const RunControl& control);

    std::shared_ptr<const Program> program_;
    ExecutorSet executors_;
    Bindings bindings_;
    Index rows_;
    const MeasureControl* control_;
    std::optional<DeviceSeconds> deviceSeconds_;
    std::vector<Index> lastSizes_;
};

} // namespace arenascope
