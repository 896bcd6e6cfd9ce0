#include "engine/graph/expression.h"

#include "engine/graph/inference.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/matrix.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/reshaping.h"

namespace arenascope {

TensorType Expression::type() const {
    return isPresent() ? builder_->graphBuilder().type(id_) : TensorType();
}

int Expression::axis(Index number) const {
    return builder_->valueOr(checkedAxis(number, rank()), 0);
}

std::vector<Index> Expression::axesFrom(Index first) const {
    std::vector<Index> axes;
    for (Index axis = first; axis < rank(); ++axis)
        axes.push_back(axis);
    return axes;
}

Dim Expression::dim(Index axis) const {
    const int checked = this->axis(axis);
    return builder_->failed() ? Dim(1) : shape()[checked];
}

Index Expression::fixedDim(Index axis) const {
    const Dim found = dim(axis);
    if (!found.isConstant())
        builder_->fail(unsupported("the extent {} must not change between runs", found));
    return found.constant().value_or(1);
}

Expression Expression::extents() const {
    return apply(ops::ShapeOf{});
}

Expression Expression::extent(Index axis) const {
    // A node even where the extent is fixed: `rebatch` replays it with an open batch.
    const Index start = this->axis(axis);
    return apply(ops::ShapeOf{start, start + 1});
}

Expression Expression::positions(Index axis) const {
    return arange(scalarExtent(axis));
}

Expression Expression::apply(const Operator& op, std::vector<Expression> others) const {
    others.insert(others.begin(), *this);
    return builder_->apply(op, others);
}

Expression Expression::apply(ops::Binary::Kind kind, const ValueOrNumber& other) const {
    return apply(ops::Binary{kind}, {constant(other)});
}

Expression Expression::operator<=(const ValueOrNumber& b) const {
    return apply(ops::Binary::Kind::LessOrEqual, b);
}

Expression Expression::operator>=(const ValueOrNumber& b) const {
    return apply(ops::Binary::Kind::GreaterOrEqual, b);
}

Expression Expression::plusOptional(const Expression& term) const {
    return term.isPresent() ? *this + term : *this;
}

Expression Expression::scaled(double factor) const {
    return factor == 1 ? *this : *this * factor;
}

Expression Expression::clip(const ValueOrNumber& low, const ValueOrNumber& high) const {
    return apply(ops::Clip{}, {constant(low), constant(high)});
}

Expression Expression::matMul(const Expression& other) const {
    return apply(ops::MatMul{}, {other});
}

Expression Expression::reduce(ops::Reduce::Kind kind, const std::vector<Index>& axes,
                              bool keepDims) const {
    return axes.empty() ? *this : apply(ops::Reduce{kind, keepDims}, {builder_->indexVector(axes)});
}

Expression Expression::reduceAll(ops::Reduce::Kind kind) const {
    return apply(ops::Reduce{.kind = kind, .keepDims = false});
}

Expression Expression::cast(DataType to) const {
    return !isPresent() || dtype() == to ? *this : apply(ops::Cast{to});
}

Expression Expression::constant(const ValueOrNumber& number) const {
    if (const auto* value = std::get_if<Expression>(&number))
        return *value;
    if (!isPresent())
        return *this;
    if (const auto* integer = std::get_if<Index>(&number))
        return builder_->constant(Tensor::scalar(*integer), dtype());
    return builder_->scalar(std::get<double>(number), dtype());
}

Expression Expression::filledWith(const ValueOrNumber& number) const {
    return constant(number).expandLike(*this);
}

Expression Expression::reshape(const IndexList& shape) const {
    return apply(ops::Reshape{}, {builder_->indexVector(shape)});
}

Expression Expression::reshapeExactly(const IndexList& shape) const {
    return apply(ops::Reshape{.allowZero = true}, {builder_->indexVector(shape)});
}

Expression Expression::reshapeLike(const Expression& other) const {
    return shape() == other.shape() ? *this : reshapeExactly({other.extents()});
}

Expression Expression::flatten() const {
    return rank() == 1 ? *this : reshape({-1});
}

Expression Expression::squeeze(const std::vector<Index>& axes) const {
    return axes.empty() ? *this : apply(ops::Squeeze{}, {builder_->indexVector(axes)});
}

Expression Expression::unsqueeze(const std::vector<Index>& axes) const {
    return axes.empty() ? *this : apply(ops::Unsqueeze{}, {builder_->indexVector(axes)});
}

Expression Expression::alongAxis(Index axis, int rank) const {
    std::vector<Index> added;
    for (int after = builder_->valueOr(checkedAxis(axis, rank), 0) + 1; after < rank; ++after)
        added.push_back(std::ssize(added) + 1);
    return flatten().unsqueeze(added);
}

Expression Expression::expand(const IndexList& shape) const {
    return apply(ops::Expand{}, {builder_->indexVector(shape)});
}

Expression Expression::expandLike(const Expression& other) const {
    return expand({other.extents()});
}

Expression Expression::transpose(std::vector<Index> order) const {
    return apply(ops::Transpose{std::move(order)});
}

Expression Expression::moveAxis(Index from, Index to) const {
    const int source = axis(from);
    const int target = axis(to);
    if (builder_->failed() || source == target)
        return *this;
    std::vector<Index> order = axesFrom(0);
    order.erase(order.begin() + source);
    order.insert(order.begin() + target, source);
    return transpose(std::move(order));
}

Expression Expression::slice(Index axis, const IndexOperand& begin, const IndexOperand& end,
                             Index step) const {
    return apply(ops::Slice{}, {builder_->indexVector({begin}), builder_->indexVector({end}),
                                builder_->indexVector({axis}), builder_->indexVector({step})});
}

Expression Expression::reverse(Index axis) const {
    return slice(axis, -1, -kToTheEnd, -1);
}

Expression Expression::gather(Index axis, const Expression& indices) const {
    return apply(ops::Gather{axis}, {indices});
}

Expression Expression::select(Index axis, Index index) const {
    return gather(axis, builder_->constant(Tensor::scalar(index)));
}

Expression Expression::pad(const IndexList& pads, const ValueOrNumber& value) const {
    return apply(ops::Pad{}, {builder_->indexVector(pads), constant(value)});
}

std::vector<Expression> ExpressionBuilder::values(std::span<const ValueId> ids) {
    std::vector<Expression> all(ids.size());
    std::ranges::transform(ids, all.begin(), [this](ValueId id) { return value(id); });
    return all;
}

Expression ExpressionBuilder::apply(const Operator& op, const std::vector<Expression>& inputs) {
    return apply(op, inputs, 1).front();
}

std::vector<Expression> ExpressionBuilder::apply(const Operator& op,
                                                 const std::vector<Expression>& inputs,
                                                 std::size_t outputCount) {
    const std::vector absent(outputCount, kAbsent);
    return values(failed() ? absent
                           : valueOr(graph_.apply(op, idsOf(inputs), outputCount), absent));
}

Expression ExpressionBuilder::constant(const Tensor& tensor) {
    return value(failed() ? kAbsent : graph_.literal(tensor));
}

Expression ExpressionBuilder::constant(const Tensor& tensor, DataType type) {
    const bool converts = !failed() && tensor.type != type;
    return constant(converts ? valueOr(Tensor::convert(tensor, type), tensor) : tensor);
}

Expression ExpressionBuilder::scalar(double number, DataType type) {
    return constant(Tensor::scalar(number), type);
}

Expression ExpressionBuilder::indexVector(const IndexList& items) {
    std::vector<Index> numbers;
    for (const IndexOperand& item : items)
        if (const auto* number = std::get_if<Index>(&item))
            numbers.push_back(*number);
    if (numbers.size() == items.size())
        return constant(Tensor::vector(std::move(numbers)));
    std::vector<Expression> parts;
    for (const IndexOperand& item : items) {
        const auto* part = std::get_if<Expression>(&item);
        parts.push_back(part != nullptr ? *part : indexVector({item}));
    }
    return concat(parts, 0);
}

std::vector<ValueId> idsOf(const std::vector<Expression>& values) {
    std::vector<ValueId> ids(values.size());
    std::ranges::transform(values, ids.begin(), &Expression::id);
    return ids;
}

Expression where(const Expression& condition, const Expression& chosen,
                 const ValueOrNumber& otherwise) {
    return condition.cast(DataType::Bool).apply(ops::Where{}, {chosen, chosen.constant(otherwise)});
}

Expression arange(const Expression& count) {
    const Expression limit = count.cast(DataType::Int64);
    return limit.constant(0).apply(ops::Range{}, {limit, limit.constant(1)});
}

Expression concat(const std::vector<Expression>& parts, Index axis) {
    if (parts.empty())
        return {};
    return parts.size() == 1 ? parts[0] : parts[0].builder().apply(ops::Concat{axis}, parts);
}

Expression stack(std::vector<Expression> parts, Index axis) {
    for (Expression& part : parts)
        part = part.unsqueeze({axis});
    return concat(parts, axis);
}

} // namespace arenascope
