#pragma once

#include "engine/execute/executor.h"

namespace arenascope {

/// Inputs and outputs with room for a Program's largest sizes, so that resizing never allocates.
class Bindings {
public:
    /// Starts with zeros, the default batch, and every other dimension at its maximum.
    /// There is room for `largestBatch` too, if that is above the maximum and can run in groups.
    static Result<Bindings> create(std::shared_ptr<const Program> program, Index largestBatch = 0);

    const Program& program() const noexcept { return *program_; }

    /// Reshapes the inputs, whose rows stay where they are.
    RunStatus setBatch(Index batch) noexcept;
    RunStatus setDim(std::string_view name, Index size) noexcept;

    /// Write the elements through these.
    std::span<const TensorView> inputs() const noexcept { return inputs_; }
    /// Valid after a run.
    std::span<const TensorView> outputs() const noexcept { return outputs_; }

    /// By symbol, as `Dim::evaluate` takes them.
    std::span<const Index> sizes() const noexcept { return sizes_; }

    RunStatus runOn(Executor& executor, const RunControl& control = {}) noexcept;

private:
    RunStatus setSymbol(int id, Index size) noexcept;

    std::shared_ptr<const Program> program_;
    Index largestBatch_ = 0;
    std::vector<Index> sizes_;
    std::vector<Tensor> storage_; ///< The inputs, then the outputs.
    std::vector<TensorView> inputs_;
    std::vector<TensorView> outputs_;
};

/// Zeros, with room for a port at every size up to the maxima, and at `batch`, which may be above
/// its own.
Result<Tensor> roomFor(const Program& program, const Port& port, Index batch, bool isOutput);

} // namespace arenascope
