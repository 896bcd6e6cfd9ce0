#pragma once

#include "engine/execute/executor.h"

namespace arenascope {

/// Inputs and outputs with room for a Program's largest sizes, so that resizing never allocates.
class Bindings {
public:
    /// Starts with zeros, the default batch, and every other dimension at its maximum.
    /// A cache starts with just the room that a run needs left.
    /// There is room for `largestBatch` too, if that is above the maximum and can run in groups.
    static Result<Bindings> create(std::shared_ptr<const Program> program, Index largestBatch = 0);

    const Program& program() const noexcept { return *program_; }

    Index batch() const noexcept {
        return program_->batchSymbol ? sizes_[*program_->batchSymbol] : program_->defaultBatch;
    }
    /// Reshapes the inputs, whose rows stay where they are.
    RunStatus setBatch(Index batch) noexcept;
    RunStatus setDim(std::string_view name, Index size) noexcept;

    /// 0 for a model with no cache.
    Index cachedTokens() const noexcept;
    /// For a cache whose length is open.
    RunStatus setCachedTokens(Index count) noexcept;
    /// After a run, makes its tokens part of such a cache. It copies nothing.
    RunStatus keepNewTokens() noexcept;

    /// Write the elements through these.
    std::span<const TensorView> inputs() const noexcept { return inputs_; }
    /// An input's shape without the room that a cache has to spare.
    Shape shapeInModel(std::size_t input) const noexcept;
    /// Valid after a run.
    std::span<const TensorView> outputs() const noexcept { return outputs_; }

    /// By symbol, as `Dim::evaluate` takes them.
    std::span<const Index> sizes() const noexcept { return sizes_; }

    RunStatus runOn(Executor& executor, const RunControl& control = {}) noexcept;

private:
    Status allocate(const Program& program);
    RunStatus setSymbol(int id, Index size) noexcept;
    void reshapeInputs() noexcept;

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
