#pragma once

#include "engine/backends/backend_options.h"
#include "engine/backends/device.h"
#include "engine/core/thread_pool.h"

#include <functional>
#include <stop_token>

namespace arenascope {

/// All that a kernel gets for one run. There is no allocator here.
struct RunContext {
    std::span<const TensorView> inputs;
    /// Already shaped. An extent that depends on data is at its upper bound: the kernel lowers it,
    /// and writes the elements densely. One output at least has elements.
    std::span<TensorView> outputs;
    std::byte* scratch; ///< Aligned to kAlignment, and holding whatever was there last.
    ThreadPool& pool;
    std::span<Index> symbols;
    const std::stop_token& stop;
    /// Elements from one row of the first output's last axis to the next, or 0 if it is dense.
    /// Only a kernel with `writesSpacedRows` is given another than 0.
    Index outputRowStride = 0;
    /// For a kernel that runs on a device, where its operands and its scratch then are.
    DeviceQueue* queue = nullptr;

    /// An operand that was left out gives a view that is not `present()`.
    const TensorView& input(std::size_t index) const noexcept {
        return index < inputs.size() ? inputs[index] : kNothing;
    }
    const TensorView& output(std::size_t index = 0) const noexcept {
        return index < outputs.size() ? outputs[index] : kNothing;
    }

    inline static const TensorView kNothing{};
};

/// A node made ready to run. Preparing one may allocate and pack; running it may not.
struct Kernel {
    /// Executors on several threads call it at once, so it keeps no state.
    std::function<RunStatus(const RunContext&)> run;
    std::string name;
    Message reason; ///< Why it was chosen.
    Message notice; ///< What the user must know of that choice; usually empty.
    std::size_t scratchBytes = 0;
    std::size_t weightBytes = 0; ///< What it holds itself, packed.

    /// Inputs that `run` does not read: weights that it has packed, shapes that it is told.
    std::vector<int> unreadInputs;
    /// Inputs in whose place the first output may be written, where the two have the same type.
    std::vector<int> overwritableInputs;
    /// If not empty, each output is the first input's bytes from this offset on, so `run` is only
    /// needed where the two must lie apart.
    std::vector<std::size_t> viewOffsets;
    /// The inputs lie side by side along this axis of the output, and `run` skips one that is
    /// already in its place.
    std::optional<int> joinedAxis;
    bool writesSpacedRows = false;
    /// A transfer has no `run`.
    RunsOn runsOn = RunsOn::Host;
    /// Null where it is not ours to know, or the numbers are indices, sizes or truths.
    std::optional<Precision> precision;
};

} // namespace arenascope
