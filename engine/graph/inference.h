#pragma once

#include "engine/graph/graph.h"

namespace arenascope {

class GraphBuilder;

/// Enough for the pads of a tensor of the highest rank, several times over.
inline constexpr Index kMostFollowedElements = 64;

/// What an operator's shape rule may ask about its node, and what it may demand of it.
class Inference {
public:
    Inference(GraphBuilder& builder, Node& node) : builder_(builder), node_(node) {}

    int inputCount() const { return static_cast<int>(node_.inputs.size()); }
    int outputCount() const { return static_cast<int>(node_.outputs.size()); }
    bool has(int input) const { return node_.input(input) != kAbsent; }
    const TensorType& operator[](int input) const;

    /// The elements of an input that decides a shape. Fails if they are only known at a run.
    Result<Tensor> value(int input);
    Result<std::vector<Index>> integers(int input);
    /// As `integers`, but they may be computed from symbolic shapes.
    Result<std::vector<Dim>> dims(int input);

    /// Whether an input is computed from symbolic shapes, so that the output may be worth
    /// following.
    bool followsShapes() const;
    /// An input's elements, if it is computed from shapes or is a small constant.
    std::optional<SymbolicNumbers> contents(int input) const;
    /// The elements of the first output. Ignored if they are too many, or if one is not valid.
    void setContents(SymbolicNumbers elements);
    std::optional<SymbolicNumbers> takeContents() { return std::move(contents_); }
    /// Says that the outputs hold only elements of these inputs, in places that the others decide.
    /// Their contents are then followed with no rule of the operator's own.
    void movesElementsOf(std::vector<int> inputs) { moved_ = std::move(inputs); }
    const std::vector<int>& movedInputs() const { return moved_; }

    /// Fails if the condition is false. If symbols leave it open, each run checks it.
    Status require(const Dim& actual, Relation relation, const Dim& wanted,
                   MessageTemplate<2> complaint);
    Status requireRank(int input, int least, int most = kMaxRank) const;
    /// An input that was left out passes.
    Status requireShape(int input, const SymbolicShape& shape);
    /// Those of `inputs` that are present hold the same type of element.
    Status requireSameType(std::initializer_list<int> inputs) const;
    Status requireInteger(int input) const;

    /// NumPy's rule.
    Result<SymbolicShape> broadcast(const SymbolicShape& a, const SymbolicShape& b);
    /// `shape` stretches to `target`, which does not change.
    Status requireBroadcastsTo(const SymbolicShape& shape, const SymbolicShape& target);

    /// The extent, from 0 to `most`, that the kernel finds out for an axis of an output.
    /// That output must not be one that was left out.
    Dim dataDependent(const Dim& most, int output, int axis);

private:
    GraphBuilder& builder_;
    Node& node_;
    std::optional<SymbolicNumbers> contents_;
    std::vector<int> moved_;
};

/// Counts a negative axis from the end, and refuses one that the rank does not have.
Result<int> checkedAxis(Index axis, int rank);
/// Also refuses an axis that is named twice.
Result<std::vector<int>> checkedAxes(std::span<const Index> axes, int rank);

/// For kernels, whose axes the shape rule has checked.
constexpr int wrapAxis(Index axis, int rank) {
    return static_cast<int>(axis < 0 ? axis + rank : axis);
}

} // namespace arenascope
