#include "engine/formats/onnx/formula.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/reshaping.h"

namespace arenascope::onnx {

ValueId Formula::scalar(double value, DataType dtype) {
    const Tensor converted = kept(Tensor::convert(Tensor::scalar(value), dtype), Tensor());
    return status_ ? call_.builder().literal(converted) : kAbsent;
}

ValueId Formula::positions(ValueId count) {
    return apply(ops::Range{}, {scalar(0), cast(count, DataType::Int64), scalar(1)});
}

ValueId Formula::shapeOf(ValueId x) {
    return apply(ops::ShapeOf{}, {x});
}

ValueId Formula::extentsOf(ValueId x, std::vector<Index> axes) {
    const bool none = axes.empty();
    const ValueId named = integers(std::move(axes));
    return none ? named : gather(shapeOf(x), named);
}

ValueId Formula::reshapeTo(ValueId x, std::vector<ValueId> extents) {
    const ValueId shape = extents.empty() ? integers({}) : concat(std::move(extents), 0);
    return apply(ops::Reshape{.allowZero = true}, {x, shape});
}

ValueId Formula::expandLike(ValueId x, ValueId like) {
    return apply(ops::Expand{}, {x, shapeOf(like)});
}

ValueId Formula::along(ValueId vector, int axis, int rank) {
    std::vector<Index> shape(rank, 1);
    shape[axis] = -1;
    return reshape(vector, std::move(shape));
}

ValueId Formula::select(ValueId x, Index axis, Index index) {
    return apply(ops::Gather{axis}, {x, call_.builder().literal(Tensor::scalar(index))});
}

ValueId Formula::reduceAway(ops::Reduce::Kind kind, ValueId x, std::vector<Index> axes) {
    const ValueId named = axes.empty() ? kAbsent : integers(std::move(axes));
    return apply(ops::Reduce{.kind = kind, .keepDims = false}, {x, named});
}

} // namespace arenascope::onnx
