#pragma once

#include "engine/runtime/compile.h"
#include "engine/runtime/executor.h"

namespace arenascope {

/// Inputs and outputs with room for a Program's largest sizes, so that resizing never allocates.
class Bindings {
public:
    /// Starts with zeros, the default batch, and every other dimension at its maximum.
    /// There is room for `largestBatch` too, if that is above the maximum and can run in groups.
    static Result<Bindings> create(std::shared_ptr<const Program> program, Index largestBatch = 0);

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

/// Compiles for exactly these inputs, given by name, and runs once.
/// The empty name stands for the only input.
Result<std::vector<Tensor>> runOnce(std::shared_ptr<const Model> model,
                                    const std::map<std::string, Tensor>& inputs,
                                    CompileOptions options = {},
                                    const std::function<void(const Program&)>& onProgram = {});

} // namespace arenascope
