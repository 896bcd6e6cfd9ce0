#pragma once

#include "engine/measure/control.h"
#include "engine/measure/strategy.h"
#include "engine/runtime/bindings.h"

namespace arenascope {

/// A model that is ready to be timed: compiled, with an Executor and seeded inputs.
class Workload {
public:
    /// Plans for the largest of `batches`, unless `options` name a maximum. `control` must outlive
    /// the workload.
    static Result<Workload> load(const std::shared_ptr<const Model>& model, CompileOptions options,
                                 std::span<const Index> batches, const MeasureControl& control,
                                 Strategy strategy = Strategy::Arena);

    const std::shared_ptr<const Program>& program() const { return program_; }
    const Bindings& bindings() const { return bindings_; }
    const ExecutorSet& executors() const { return executors_; }

    RunStatus setBatch(Index batch) noexcept;
    /// For a dimension that has a maximum.
    RunStatus setDim(std::string_view name, Index size) noexcept {
        return bindings_.setDim(name, size);
    }
    /// Runs out of the front's sight, for a Program that it has not been given.
    Status runUnwatched();
    /// The wall time of one run, in milliseconds, with what the strategy does to be ready for it.
    Result<double> timeRun();

private:
    Workload(std::shared_ptr<const Program> program, ExecutorSet executors, Bindings bindings,
             const MeasureControl& control);

    Status run(const RunControl& control);

    std::shared_ptr<const Program> program_;
    ExecutorSet executors_;
    Bindings bindings_;
    Index rows_;
    const MeasureControl* control_;
};

} // namespace arenascope
