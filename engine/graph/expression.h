#pragma once

#include "engine/graph/builder.h"
#include "engine/graph/first_error.h"
#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/reduction.h"
#include "engine/graph/ops/unary.h"

// Lets a format's rule add nodes as it would write a formula, with NumPy's words:
//
//     x / ((x * x).reduce(Reduce::Kind::Sum, {1}) + epsilon).apply(Unary::Kind::Sqrt)

namespace arenascope {

class Expression;
class ExpressionBuilder;
struct IndexList;

/// A value, or a number that takes the element type of the value that it is combined with.
using ValueOrNumber = std::variant<Expression, Index, double>;
/// An extent or a position: a number, or a vector of int64 that is computed from shapes.
using IndexOperand = std::variant<Index, Expression>;

/// As the end of a slice.
inline constexpr Index kToTheEnd = INT64_MAX;

/// A value of the graph that is being built. Its methods and operators add nodes, unless they would
/// plainly change nothing. A negative axis counts from the end.
class Expression {
public:
    /// An optional operand that is left out. It has no builder, so no node can start from it.
    Expression() = default;
    Expression(ExpressionBuilder& builder, ValueId id) : builder_(&builder), id_(id) {}

    ExpressionBuilder& builder() const { return *builder_; }
    ValueId id() const { return id_; }
    /// False for an operand that is left out, and for every result after an error.
    bool isPresent() const { return id_ != kAbsent; }

    // What is known now. An absent value has no axes, and DataType::Undefined.

    TensorType type() const;
    DataType dtype() const { return type().dtype; }
    SymbolicShape shape() const { return type().shape; }
    int rank() const { return type().rank(); }
    /// From 0. An axis that the value does not have is an error.
    int axis(Index number) const;
    std::vector<Index> axesFrom(Index first) const;
    Dim dim(Index axis) const;
    /// An extent that changes between runs is an error.
    Index fixedDim(Index axis) const;

    // The shape as int64 values of the graph, which keep a rule true at every size.

    Expression extents() const;
    /// A vector of one element.
    Expression extent(Index axis) const;
    Expression scalarExtent(Index axis) const { return extent(axis).squeeze({0}); }
    /// 0, 1, 2… for each position along an axis.
    Expression positions(Index axis) const;

    // Arithmetic.

    /// This value is the operator's first input, and `others` follow it.
    Expression apply(const Operator& op, std::vector<Expression> others = {}) const;
    Expression apply(ops::Unary::Kind kind) const { return apply(ops::Unary(kind)); }
    Expression apply(ops::Binary::Kind kind, const ValueOrNumber& other) const;

    Expression operator+(const ValueOrNumber& b) const { return apply(ops::Binary::Kind::Add, b); }
    Expression operator-(const ValueOrNumber& b) const { return apply(ops::Binary::Kind::Sub, b); }
    Expression operator*(const ValueOrNumber& b) const { return apply(ops::Binary::Kind::Mul, b); }
    Expression operator/(const ValueOrNumber& b) const { return apply(ops::Binary::Kind::Div, b); }
    Expression operator%(const ValueOrNumber& b) const { return apply(ops::Binary::Kind::Mod, b); }
    Expression operator&(const ValueOrNumber& b) const { return apply(ops::Binary::Kind::And, b); }
    Expression operator<(const ValueOrNumber& b) const { return apply(ops::Binary::Kind::Less, b); }
    Expression operator>(const ValueOrNumber& b) const {
        return apply(ops::Binary::Kind::Greater, b);
    }
    Expression operator<=(const ValueOrNumber& b) const;
    Expression operator>=(const ValueOrNumber& b) const;
    Expression operator-() const { return apply(ops::Unary::Kind::Neg); }
    Expression operator!() const { return apply(ops::Unary::Kind::Not); }
    Expression equals(const ValueOrNumber& b) const { return apply(ops::Binary::Kind::Equal, b); }
    Expression atLeast(const ValueOrNumber& b) const { return apply(ops::Binary::Kind::Max, b); }
    Expression atMost(const ValueOrNumber& b) const { return apply(ops::Binary::Kind::Min, b); }

    /// Adds a term, such as a bias, if it is present.
    Expression plusOptional(const Expression& term) const;
    /// Multiplies, unless the factor is 1.
    Expression scaled(double factor) const;
    Expression clip(const ValueOrNumber& low, const ValueOrNumber& high) const;
    Expression matMul(const Expression& other) const;
    /// Over no axes, it changes nothing.
    Expression reduce(ops::Reduce::Kind kind, const std::vector<Index>& axes,
                      bool keepDims = true) const;
    /// To a scalar.
    Expression reduceAll(ops::Reduce::Kind kind) const;

    /// An absent value stays absent.
    Expression cast(DataType to) const;
    /// A number as a scalar with this element type. A value stays as it is.
    Expression constant(const ValueOrNumber& number) const;
    /// A number, with this element type and this shape.
    Expression filledWith(const ValueOrNumber& number) const;

    // Moving elements.

    /// 0 copies an extent, and −1 takes what is left.
    Expression reshape(const IndexList& shape) const;
    /// Here 0 means zero, as it must where the extents come from a tensor that may be empty.
    Expression reshapeExactly(const IndexList& shape) const;
    Expression reshapeLike(const Expression& other) const;
    /// To one axis.
    Expression flatten() const;
    Expression squeeze(const std::vector<Index>& axes) const;
    Expression unsqueeze(const std::vector<Index>& axes) const;
    /// Shapes a vector so that it runs along one of `rank` axes, and broadcasts over the others.
    Expression alongAxis(Index axis, int rank) const;
    Expression expand(const IndexList& shape) const;
    Expression expandLike(const Expression& other) const;
    Expression transpose(std::vector<Index> order) const;
    Expression moveAxis(Index from, Index to) const;
    Expression slice(Index axis, const IndexOperand& begin, const IndexOperand& end,
                     Index step = 1) const;
    Expression reverse(Index axis) const;
    Expression gather(Index axis, const Expression& indices) const;
    /// Takes one index of an axis, and drops the axis.
    Expression select(Index axis, Index index) const;
    /// `pads` has the amounts before each axis, then those after each.
    Expression pad(const IndexList& pads, const ValueOrNumber& value) const;

private:
    ExpressionBuilder* builder_ = nullptr;
    ValueId id_ = kAbsent;
};

/// Numbers and vectors that are joined into one vector of int64, as in `{0, x.extent(1), -1}`.
struct IndexList : std::vector<IndexOperand> {
    using vector::vector;
    IndexList(const std::vector<Index>& numbers) : vector(numbers.begin(), numbers.end()) {}
};

/// Where expressions add their nodes. After an error, its own or one that a rule reports with
/// `fail`, it adds nothing and every result is absent. A rule thus checks `status` once.
class ExpressionBuilder : public virtual FirstError {
public:
    explicit ExpressionBuilder(GraphBuilder& graph) : graph_(graph) {}
    ExpressionBuilder(const ExpressionBuilder&) = delete;
    ExpressionBuilder& operator=(const ExpressionBuilder&) = delete;

    GraphBuilder& graphBuilder() const { return graph_; }

    Expression value(ValueId id) { return {*this, id}; }
    std::vector<Expression> values(std::span<const ValueId> ids);

    Expression apply(const Operator& op, const std::vector<Expression>& inputs);
    /// For an operator with several outputs.
    std::vector<Expression> apply(const Operator& op, const std::vector<Expression>& inputs,
                                  std::size_t outputCount);

    Expression constant(const Tensor& tensor);
    Expression constant(const Tensor& tensor, DataType type);
    Expression scalar(double number, DataType type);
    Expression indexVector(const IndexList& items);

private:
    GraphBuilder& graph_;
};

std::vector<ValueId> idsOf(const std::vector<Expression>& values);

/// `chosen` where the condition is not zero.
Expression where(const Expression& condition, const Expression& chosen,
                 const ValueOrNumber& otherwise);
/// 0, 1, 2… as int64, up to but without the only element of `count`.
Expression arange(const Expression& count);
/// Absent if there are no parts.
Expression concat(const std::vector<Expression>& parts, Index axis);
/// Joins along a new axis.
Expression stack(std::vector<Expression> parts, Index axis);

} // namespace arenascope
