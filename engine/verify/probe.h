#pragma once

#include "engine/compile/compile.h"

namespace arenascope {

/// For every input, at the largest sizes that `program` takes, or at its default batch.
Result<NamedTensors> seededInputsOf(const std::shared_ptr<const Program>& program,
                                    bool atLargestBatch = false);

/// The tensors that some node or output reads, in the order in which they are computed.
std::vector<std::string> usedTensors(const WrittenGraph& graph);

/// Looks inside a run on fixed inputs. Each look compiles a program of its own, so it changes
/// nothing about any other.
struct Probe {
    std::shared_ptr<const Model> model;
    CompileOptions options;
    NamedTensors inputs;

    /// The model's own outputs.
    Result<std::vector<Tensor>>
    run(const std::function<void(const Program&)>& onProgram = {}) const;
    Result<std::vector<Tensor>> tensorsAt(std::span<const std::string> names) const;
};

} // namespace arenascope
