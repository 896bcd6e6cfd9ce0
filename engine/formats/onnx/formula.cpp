#include "engine/formats/onnx/formula.h"

#include "engine/graph/ops/matrix.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/reshaping.h"

namespace arenascope::onnx {

DataType Formula::takeType(const std::string& name, DataType byDefault) {
    const auto number = take<Index>(name, 0);
    const std::optional<DataType> named = dataTypeFromOnnx(number);
    if (!named)
        fail(unsupported("attribute {} names the unknown type {}", name, number));
    return named && number != 0 ? *named : byDefault;
}

Operator Formula::configured(const Operator& op) {
    return kept(op.with(std::exchange(call_.attributes, {})), op);
}

TensorType Formula::type(ValueId value) const {
    return value == kAbsent ? TensorType() : call_.builder().type(value);
}

Dim Formula::extent(ValueId value, int axis) {
    const TensorType whole = type(value);
    const int checked = kept(checkedAxis(axis, whole.rank()), -1);
    return checked < 0 ? 1 : whole.shape[checked];
}

Index Formula::fixedExtent(ValueId value, int axis) {
    const Dim found = extent(value, axis);
    if (!found.isConstant())
        fail(unsupported("the extent {} must not change between runs", found));
    return found.constant().value_or(1);
}

ValueId Formula::apply(Operator op, std::vector<ValueId> inputs) {
    return status_ ? kept(call_.builder().apply(std::move(op), std::move(inputs)), kAbsent)
                   : kAbsent;
}

ValueId Formula::add(ValueId a, ValueId b) {
    return b == kAbsent ? a : apply(ops::Binary::Kind::Add, a, b);
}

ValueId Formula::subtract(ValueId a, ValueId b) {
    return b == kAbsent ? a : apply(ops::Binary::Kind::Sub, a, b);
}

ValueId Formula::times(ValueId x, double factor) {
    return factor == 1 ? x : multiply(x, number(factor, x));
}

ValueId Formula::matMul(ValueId a, ValueId b) {
    return apply(ops::MatMul{}, {a, b});
}

ValueId Formula::where(ValueId condition, ValueId chosen, ValueId otherwise) {
    return apply(ops::Where{}, {condition, chosen, otherwise});
}

ValueId Formula::reduce(ops::Reduce::Kind kind, ValueId x, std::vector<Index> axes) {
    return apply(ops::Reduce{kind}, {x, integers(std::move(axes))});
}

ValueId Formula::number(double value, ValueId like) {
    return like == kAbsent ? kAbsent : kept(call_.scalarLike(value, like), kAbsent);
}

ValueId Formula::integer(Index value) {
    return call_.builder().literal(Tensor::scalar(value));
}

ValueId Formula::integers(std::vector<Index> values) {
    return call_.builder().integers(std::move(values));
}

ValueId Formula::cast(ValueId x, DataType to) {
    return x == kAbsent || type(x).dtype == to ? x : apply(ops::Cast{to}, {x});
}

ValueId Formula::reshape(ValueId x, std::vector<Index> shape) {
    return apply(ops::Reshape{}, {x, integers(std::move(shape))});
}

ValueId Formula::reshapeLike(ValueId x, ValueId like) {
    return apply(ops::Reshape{.allowZero = true}, {x, apply(ops::ShapeOf{}, {like})});
}

ValueId Formula::unsqueeze(ValueId x, std::vector<Index> axes) {
    return apply(ops::Unsqueeze{}, {x, integers(std::move(axes))});
}

ValueId Formula::transpose(ValueId x, std::vector<Index> permutation) {
    return apply(ops::Transpose{std::move(permutation)}, {x});
}

ValueId Formula::slice(ValueId x, Index axis, Index start, Index end, Index step) {
    return apply(ops::Slice{},
                 {x, integers({start}), integers({end}), integers({axis}), integers({step})});
}

ValueId Formula::concat(std::vector<ValueId> parts, Index axis) {
    return apply(ops::Concat{axis}, std::move(parts));
}

ValueId Formula::gather(ValueId x, ValueId indices, Index axis) {
    return apply(ops::Gather{axis}, {x, indices});
}

void Formula::fail(Failure failure) {
    if (status_)
        status_ = std::move(failure);
}

Outputs Formula::finish(std::vector<ValueId> results) const {
    TRY(status_);
    return call_.finish(std::move(results));
}

} // namespace arenascope::onnx
