#pragma once

#include "engine/compile/run_once.h"

namespace arenascope::quantize {

/// A tensor for each of some values, in their order.
using Tensors = std::vector<Tensor>;

/// Runs the nodes of a graph that lead from some of its values to others.
class GraphPart {
public:
    /// An output may be one of the inputs.
    static Result<GraphPart> of(const Graph& graph, std::span<const ValueId> inputs,
                                std::span<const ValueId> outputs, int threads);

    Result<Tensors> run(const Tensors& inputs);

private:
    std::vector<ValueId> inputs_;
    std::vector<ValueId> outputs_;
    std::vector<ValueId> read_; ///< The inputs and the outputs of `runner_`.
    std::vector<ValueId> made_;
    std::optional<ExactRunner> runner_;
};

/// Takes a few samples through a graph side by side, a stretch of nodes at a time, and holds only
/// what is still to be read. Copies share their tensors, so a copy can try another way on.
class Walk {
public:
    /// `goals` are held to the end.
    Walk(const Graph& graph, std::vector<Tensors> samples, std::vector<ValueId> goals, int threads)
        : held_(graph.inputs), samples_(std::move(samples)), goals_(std::move(goals)),
          threads_(threads) {}

    /// Up to, but without, that node. `graph` must start with the nodes that it has come through.
    Status advance(const Graph& graph, std::size_t end);
    /// That value in each sample. The last stretch has made it, or it is a goal.
    Tensors tensorsOf(ValueId value) const;
    /// Each goal in each sample.
    Result<std::vector<Tensors>> finish(const Graph& graph);

private:
    std::vector<ValueId> held_;
    std::vector<Tensors> samples_;
    std::vector<ValueId> goals_;
    int threads_;
    std::size_t position_ = 0;
};

/// Calls `visit(channel, numbers)` on each run of a float32 tensor that lies in one channel.
template <class Visit>
void forEachRun(const TensorView& tensor, int axis, const Visit& visit) {
    const Index length = tensor.shape.elements(axis + 1, tensor.rank());
    const Index channels = tensor.shape[axis];
    for (std::span<float> rest = tensor.values<float>(); !rest.empty();)
        for (Index channel = 0; channel < channels; ++channel, rest = rest.subspan(length))
            visit(channel, rest.first(length));
}

} // namespace arenascope::quantize
