#include "engine/formats/onnx/sparse_tensor.h"

namespace arenascope::onnx {
namespace {

/// Null if the indices lead outside the shape.
std::optional<Index> positionOf(Index value, const Tensor& indices, const Shape& extents) {
    Index position = 0;
    for (int axis = 0; axis < extents.rank(); ++axis) {
        const Index coordinate = indices.integerAt(value * extents.rank() + axis);
        if (coordinate < 0 || coordinate >= extents[axis])
            return std::nullopt;
        position = position * extents[axis] + coordinate;
    }
    return position;
}

Result<Tensor> scatterValues(const std::string& name, const Shape& shape, const Tensor& values,
                             const Tensor& indices) {
    const Shape extents = indices.rank() == 1 ? Shape{shape.elements()} : shape;
    const std::size_t width = byteSize(values.type);
    Tensor dense = TRY(Tensor::zeros(values.type, shape));
    std::vector<Index> positions;
    for (Index value = 0; value < values.elements(); ++value) {
        const std::optional<Index> position = positionOf(value, indices, extents);
        if (!position)
            return invalid("the sparse tensor {} has an index outside its shape, {}", name, shape);
        std::copy_n(values.raw() + value * width, width, dense.raw() + *position * width);
        positions.push_back(*position);
    }
    std::ranges::sort(positions);
    if (std::ranges::adjacent_find(positions) != positions.end())
        return invalid("the sparse tensor {} has two values for one place", name);
    return dense;
}

} // namespace

Result<Constant> denseFromSparse(const std::string& name, const Shape& shape,
                                 const Constant& values, const Constant& indices) {
    const Index count = values.elements();
    const bool fits = indices.shape() == Shape{count} ||
                      indices.shape() == Shape{count, shape.rank()} ||
                      (count == 0 && indices.elements() == 0);
    if (!fits || count > shape.elements() || !isInteger(indices.type()))
        return invalid("the sparse tensor {} has the shape {}, which {} values with indices of {} "
                       "{} do not fit",
                       name, shape, count, indices.type(), indices.shape());
    return Constant(values.type(), shape, [=]() -> Result<Tensor> {
        const Tensor listed = TRY(values.read());
        return scatterValues(name, shape, listed, TRY(indices.read()));
    });
}

} // namespace arenascope::onnx
