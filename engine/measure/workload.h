#pragma once

#include "engine/measure/control.h"
#include "engine/runtime/bindings.h"

namespace arenascope {

/// A model that is ready to be timed: compiled, with an Executor and seeded inputs.
class Workload {
public:
    /// Plans for the largest of `batches`, unless `options` name a maximum. `control` must outlive
    /// the workload.
    static Result<Workload> load(const std::shared_ptr<const Model>& model, CompileOptions options,
                                 std::span<const Index> batches, const MeasureControl& control);

    const std::shared_ptr<const Program>& program() const { return program_; }
    const Bindings& bindings() const { return bindings_; }

    RunStatus setBatch(Index batch) noexcept { return bindings_.setBatch(batch); }
    /// For a dimension that has a maximum.
    RunStatus setDim(std::string_view name, Index size) noexcept {
        return bindings_.setDim(name, size);
    }
    /// Runs out of the front's sight, for a Program that it has not been given.
    RunStatus runUnwatched() noexcept;
    /// The wall time of one run, in milliseconds.
    Result<double> timeRun();

private:
    Workload(std::shared_ptr<const Program> program, std::unique_ptr<Executor> executor,
             Bindings bindings, const MeasureControl& control);

    std::shared_ptr<const Program> program_;
    std::unique_ptr<Executor> executor_;
    Bindings bindings_;
    const MeasureControl* control_;
};

} // namespace arenascope
