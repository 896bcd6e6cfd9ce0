#include "engine/formats/mxnet/expression.h"

#include "engine/formats/mxnet/call.h"
#include "engine/graph/inference.h"

namespace arenascope::mxnet {

DataType Expr::dtype() const {
    return id_ == kAbsent ? DataType::Float32 : call_->lowering().builder().type(id_).dtype;
}

SymbolicShape Expr::shape() const {
    return id_ == kAbsent ? SymbolicShape() : call_->lowering().builder().type(id_).shape;
}

int Expr::axis(Index number) const {
    return call_->keep(checkedAxis(number, rank()), 0);
}

std::vector<Index> Expr::axesFrom(Index first) const {
    std::vector<Index> axes;
    for (Index axis = first; axis < rank(); ++axis)
        axes.push_back(axis);
    return axes;
}

Dim Expr::dim(Index axis) const {
    const int checked = this->axis(axis);
    return call_->failed() ? Dim(1) : shape()[checked];
}

Expr Expr::extent(Index axis) const {
    if (const std::optional<Index> number = dim(axis).constant())
        return call_->list({*number});
    const Index start = this->axis(axis);
    return apply("Shape", {{"start", start}, {"end", start + 1}});
}

Expr Expr::apply(std::string_view op, Attributes attributes) const {
    return call_->add(op, {*this}, std::move(attributes));
}

Expr Expr::with(std::string_view op, const Expr& other) const {
    return call_->add(op, {*this, other});
}

Expr Expr::like(double number) const {
    return call_->scalar(number, dtype());
}

Expr Expr::cast(DataType type) const {
    return type == dtype() ? *this : apply("Cast", {{"to", static_cast<Index>(type)}});
}

Expr Expr::clip(double low, double high) const {
    return call_->add("Clip", {*this, like(low), like(high)});
}

Expr Expr::choose(const Expr& chosen, const Expr& otherwise) const {
    return call_->add("Where", {cast(DataType::Bool), chosen, otherwise});
}

Expr Expr::reduce(std::string_view op, const std::vector<Index>& axes, bool keepAxes) const {
    return axes.empty()
               ? *this
               : call_->add(op, {*this, call_->list(axes)}, {{"keepdims", Index{keepAxes}}});
}

Expr Expr::reshape(const std::vector<Size>& sizes) const {
    return with("Reshape", call_->sizes(sizes));
}

Expr Expr::reshapeLike(const Expr& other) const {
    return shape() == other.shape() ? *this : with("Reshape", other.extents());
}

Expr Expr::transpose(const std::vector<Index>& order) const {
    return apply("Transpose", {{"perm", order}});
}

Expr Expr::moveAxis(Index from, Index to) const {
    const int source = axis(from);
    const int target = axis(to);
    if (call_->failed() || source == target)
        return *this;
    std::vector<Index> order = axesFrom(0);
    order.erase(order.begin() + source);
    order.insert(order.begin() + target, source);
    return transpose(order);
}

Expr Expr::squeeze(Index axis) const {
    return with("Squeeze", call_->list({axis}));
}

Expr Expr::unsqueeze(const std::vector<Index>& axes) const {
    return axes.empty() ? *this : with("Unsqueeze", call_->list(axes));
}

Expr Expr::along(Index axis, const Expr& other) const {
    std::vector<Index> added;
    for (Index after = other.axis(axis) + 1; after < other.rank(); ++after)
        added.push_back(std::ssize(added) + 1);
    return unsqueeze(added);
}

Expr Expr::slice(Index axis, const Size& begin, const Size& end, Index step) const {
    return call_->add("Slice", {*this, call_->sizes({begin}), call_->sizes({end}),
                                call_->list({axis}), call_->list({step})});
}

Expr Expr::gather(Index axis, const Expr& indices) const {
    return call_->add("Gather", {*this, indices}, {{"axis", axis}});
}

Expr Expr::pad(const std::vector<Size>& pads, double value) const {
    return call_->add("Pad", {*this, call_->sizes(pads), like(value)});
}

Expr Expr::positions(Index axis) const {
    const Expr count = extent(axis).squeeze(0);
    return call_->add("Range", {count.like(0), count, count.like(1)});
}

} // namespace arenascope::mxnet
