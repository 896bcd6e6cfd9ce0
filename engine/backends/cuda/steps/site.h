#pragma once

#include "engine/backends/backend.h"
#include "engine/backends/backend_options.h"
#include "engine/backends/cuda/loader.h"
#include "engine/backends/cuda/queue.h"

#include <set>

namespace arenascope::cuda {

/// One of a node's inputs, as a kernel gets it: from the arena, or a constant that it holds.
class Operand {
public:
    Operand() = default;
    explicit Operand(int index) : index_(index) {}
    explicit Operand(Resident constant) : constant_(std::move(constant)) {}

    /// Not `present()` if the input was left out.
    const TensorView& in(const RunContext& context) const noexcept {
        return index_ >= 0 ? context.input(index_) : constant_.view;
    }

private:
    int index_ = -1;
    Resident constant_;
};

/// The node that a step is being made for. It notes which inputs the step takes as operands; the
/// others count as unread.
class Site {
public:
    /// With no loader it only answers whether the node can run: nothing is read or planned.
    Site(const Graph& owner, const Node& own, const Card& on, Precision wanted,
         Loader* weights = nullptr, const PrepareContext* context = nullptr)
        : graph(owner), node(own), card(on), precision(wanted), loader(weights), context_(context) {
    }

    const Graph& graph;
    const Node& node;
    const Card& card;
    const Precision precision;
    Loader* const loader;

    bool has(int index) const { return node.input(index) != kAbsent; }
    const Constant* constant(int index) const { return graph.constant(node.input(index)); }
    const TensorType& input(int index) const { return graph.type(node.inputs[index]); }
    const TensorType& output(int index = 0) const { return graph.type(node.outputs[index]); }
    Rounding rounding() const {
        return precision == Precision::Tf32 ? Rounding::Tf32 : Rounding::None;
    }

    /// A constant is put on the card, converted if a `type` is given.
    Result<Operand> operand(int index, std::optional<DataType> type = {});
    /// A table of the step's own making.
    Result<Operand> hold(const Tensor& tensor);
    void addWeightBytes(std::size_t bytes) { weightBytes_ += bytes; }

    /// The elements of an input that the host knows; none if it was left out.
    Result<std::vector<Dim>> dims(int index) const;
    Result<std::vector<Index>> integers(int index) const;

    /// The values that `extent` takes at the planned sizes, rising and without 0. Null if it
    /// depends on more than the batch.
    std::optional<std::vector<Index>> plannedValues(const Dim& extent) const;

    Status requireReal() const;
    Status requireOneOutput() const;
    Failure refuseType() const;

    /// Adds what has been noted to a kernel.
    Kernel complete(Kernel kernel) const;

private:
    const PrepareContext* context_;
    std::set<int> read_;
    std::size_t weightBytes_ = 0;
};

} // namespace arenascope::cuda
