#pragma once

#include "engine/formats/onnx/call.h"
#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/reduction.h"
#include "engine/graph/ops/unary.h"

namespace arenascope::onnx {

/// Lets a rule nest operators as a formula does. It keeps the first fault for `finish`; from then
/// on each step adds nothing and gives kAbsent.
class Formula {
public:
    explicit Formula(Call& call) : call_(call) {}

    /// Removes an attribute and gives its value.
    template <class T>
    std::optional<T> take(const std::string& name) {
        return kept(call_.take<T>(name), std::optional<T>());
    }
    template <class T>
    T take(const std::string& name, T byDefault) {
        return take<T>(name).value_or(std::move(byDefault));
    }
    /// Removes an attribute that names a type.
    DataType takeType(const std::string& name, DataType byDefault);
    /// One of our operators, which takes all the attributes that are left.
    Operator configured(const Operator& op);

    /// Without a shape, and of DataType::Undefined, for kAbsent.
    TensorType type(ValueId value) const;
    /// A negative axis counts from the end. One that does not exist is a fault.
    Dim extent(ValueId value, int axis);
    /// One that changes between runs is a fault too.
    Index fixedExtent(ValueId value, int axis);

    ValueId apply(Operator op, std::vector<ValueId> inputs);
    ValueId apply(ops::Unary::Kind kind, ValueId x) { return apply(ops::Unary(kind), {x}); }
    ValueId apply(ops::Binary::Kind kind, ValueId a, ValueId b) {
        return apply(ops::Binary{kind}, {a, b});
    }

    /// An optional term: where `b` is kAbsent, these two give `a`.
    ValueId add(ValueId a, ValueId b);
    ValueId subtract(ValueId a, ValueId b);
    ValueId multiply(ValueId a, ValueId b) { return apply(ops::Binary::Kind::Mul, a, b); }
    ValueId divide(ValueId a, ValueId b) { return apply(ops::Binary::Kind::Div, a, b); }
    ValueId equal(ValueId a, ValueId b) { return apply(ops::Binary::Kind::Equal, a, b); }
    ValueId less(ValueId a, ValueId b) { return apply(ops::Binary::Kind::Less, a, b); }
    ValueId times(ValueId x, double factor);
    ValueId matMul(ValueId a, ValueId b);
    ValueId where(ValueId condition, ValueId chosen, ValueId otherwise);
    /// Keeps the axes, with an extent of 1.
    ValueId reduce(ops::Reduce::Kind kind, ValueId x, std::vector<Index> axes);
    /// Drops the axes. With none, it reduces all of them.
    ValueId reduceAway(ops::Reduce::Kind kind, ValueId x, std::vector<Index> axes = {});

    ValueId scalar(double value, DataType dtype = DataType::Int64);
    /// A scalar with the element type of `like`.
    ValueId number(double value, ValueId like);
    ValueId integer(Index value);
    ValueId integers(std::vector<Index> values);
    /// An optional operand stays kAbsent.
    ValueId cast(ValueId x, DataType to);

    /// Extents as vectors of the graph, so that they may differ between runs.
    ValueId shapeOf(ValueId x);
    ValueId extentsOf(ValueId x, std::vector<Index> axes);
    ValueId extentOf(ValueId x, Index axis) { return extentsOf(x, {axis}); }
    /// 0, 1, … up to, but without, the only element of `count`.
    ValueId positions(ValueId count);
    /// To the shape that the vectors `extents` make when they are joined.
    ValueId reshapeTo(ValueId x, std::vector<ValueId> extents);
    ValueId expandLike(ValueId x, ValueId like);
    /// Lays a vector along one of `rank` axes, to be broadcast over the others.
    ValueId along(ValueId vector, int axis, int rank);
    ValueId flatten(ValueId x) { return reshape(x, {-1}); }
    /// Takes one index of an axis, and drops the axis.
    ValueId select(ValueId x, Index axis, Index index);

    /// 0 keeps an extent, and −1 takes what is left.
    ValueId reshape(ValueId x, std::vector<Index> shape);
    ValueId reshapeLike(ValueId x, ValueId like);
    ValueId unsqueeze(ValueId x, std::vector<Index> axes);
    ValueId transpose(ValueId x, std::vector<Index> permutation);
    ValueId slice(ValueId x, Index axis, Index start, Index end, Index step = 1);
    ValueId concat(std::vector<ValueId> parts, Index axis);
    ValueId gather(ValueId x, ValueId indices, Index axis = 0);

    void fail(Failure failure);
    /// The first fault, or that of an attribute that was left unread.
    Outputs finish(std::vector<ValueId> results) const;

private:
    template <class T>
    T kept(Result<T> result, T otherwise) {
        if (result)
            return std::move(*result);
        fail(Failure(std::move(result.error())));
        return otherwise;
    }

    Call& call_;
    Status status_;
};

} // namespace arenascope::onnx
