#include "engine/graph/ops/window.h"

namespace arenascope::ops {

ImageShape::ImageShape(const TensorType& type) : batch(type.shape.front()) {
    const bool last = type.layout == Layout::ChannelsLast;
    channels = last ? type.shape.back() : type.shape[1];
    spatial.assign(type.shape.begin() + (last ? 1 : 2), type.shape.end() - (last ? 1 : 0));
}

TensorType ImageShape::asType(DataType dtype, Layout layout) const {
    SymbolicShape shape = spatial;
    shape.insert(layout == Layout::ChannelsLast ? shape.end() : shape.begin(), channels);
    shape.insert(shape.begin(), batch);
    return {dtype, shape, layout};
}

void Window::describe(AttributeBinder& field) {
    field("kernel_shape", kernel);
    field("strides", strides);
    field("dilations", dilations);
    field("pads", pads);
    field("auto_pad", autoPad, {"NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"});
}

Status Window::check(const Shape& extents) const {
    static constexpr Index kMost = Index{1} << 30; // So that a product of two cannot overflow.
    const auto checkList = [](std::string_view name, const std::vector<Index>& list,
                              std::size_t length, Index least) -> Status {
        if (!list.empty() && list.size() != length)
            return invalid("{} is {}, but must have {} numbers", name, list, length);
        if (std::ranges::any_of(list, [&](Index n) { return n < least || n > kMost; }))
            return invalid("{} is {}, but its numbers must be from {} to {}", name, list, least,
                           kMost);
        return {};
    };
    const std::size_t axes = extents.rank();
    const std::vector<Index> actual(extents.begin(), extents.end());
    if (!kernel.empty() && kernel != actual)
        return invalid("kernel_shape is {}, but the weights' is {}", kernel, actual);
    TRY(checkList("kernel_shape", actual, axes, 1));
    if (extents.checkedElements().value_or(INT64_MAX) > kMost)
        return overLimit("a window of {} has more than {} elements", extents, kMost);
    TRY(checkList("strides", strides, axes, 1));
    TRY(checkList("dilations", dilations, axes, 1));
    return checkList("pads", pads, 2 * axes, 0);
}

Result<SymbolicShape> Window::outputExtents(Inference& in, const SymbolicShape& input,
                                            const Shape& extents) const {
    TRY(check(extents));
    SymbolicShape output;
    for (int axis = 0; axis < extents.rank(); ++axis) {
        const Index step = stride(axis);
        if (padsToSame()) {
            output.push_back(ceilDivide(input[axis], step));
            continue;
        }
        const Index reach = (extents[axis] - 1) * dilation(axis) + 1;
        const Dim padded = input[axis] + padBefore(axis) + padAfter(axis);
        const bool overhangs = ceilMode && autoPad == AutoPad::NotSet;
        TRY(in.require(padded, Relation::AtLeast, overhangs ? reach - step + 1 : reach,
                       "the input is {} wide with its padding, but the window needs {}"));
        // A last window that would start in the padding is dropped.
        output.push_back(overhangs ? min(ceilDivide(padded - reach, step) + 1,
                                         ceilDivide(input[axis] + padBefore(axis), step))
                                   : floorDivide(padded - reach, step) + 1);
    }
    return output;
}

WindowGeometry Window::at(const Shape& input, const Shape& output,
                          const Shape& extents) const noexcept {
    WindowGeometry geometry{input, output, extents};
    for (int axis = 0; axis < extents.rank(); ++axis) {
        Index before = padBefore(axis);
        Index after = padAfter(axis);
        if (padsToSame()) {
            const Index covered =
                (output[axis] - 1) * stride(axis) + (extents[axis] - 1) * dilation(axis) + 1;
            const Index total = std::max<Index>(covered - input[axis], 0);
            before = autoPad == AutoPad::SameUpper ? total / 2 : total - total / 2;
            after = total - before;
        }
        geometry.strides.append(stride(axis));
        geometry.dilations.append(dilation(axis));
        geometry.padsBefore.append(before);
        geometry.padsAfter.append(after);
    }
    return geometry;
}

} // namespace arenascope::ops
