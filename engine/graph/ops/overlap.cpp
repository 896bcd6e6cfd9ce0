#include "engine/graph/ops/overlap.h"

namespace arenascope::ops {

void ConvTranspose::describe(AttributeBinder& field) {
    window.describe(field);
    field("group", group);
    field("output_padding", outputPadding);
    field("output_shape", outputShape);
}

Index ConvTranspose::overhang(int axis, const Shape& kernel) const noexcept {
    return (kernel[axis] - 1) * window.dilation(axis) + 1 +
           (outputPadding.empty() ? 0 : outputPadding[axis]);
}

Result<Types> ConvTranspose::infer(Inference& in) const {
    TRY(in.requireSameType({0, 1, 2}));
    TRY(in.requireRank(0, 3));
    TRY(in.requireRank(1, in[0].rank(), in[0].rank()));
    const std::optional<Shape> weights = concrete(in[1].shape);
    if (!weights)
        return unsupported("the weights' shape {} must not change between runs", in[1].shape);
    if (group < 1 || (*weights)[0] % group != 0)
        return invalid("{} channels cannot be split into {} groups", (*weights)[0], group);
    const Shape kernel = weights->slice(2, weights->rank());
    const int axes = kernel.rank();
    TRY(window.check(kernel));
    if ((!outputPadding.empty() && std::ssize(outputPadding) != axes) ||
        std::ranges::any_of(outputPadding, [](Index pad) { return pad < 0 || pad > INT32_MAX; }))
        return invalid("output_padding is {}, which does not fit {} axes", outputPadding, axes);
    // Some exporters put the batch and the channels in front.
    if (!outputShape.empty() && std::ssize(outputShape) != axes &&
        std::ssize(outputShape) != axes + 2)
        return invalid("output_shape is {}, which does not fit {} axes", outputShape, axes);

    ImageShape image(in[0]);
    TRY(in.require(image.channels, Relation::Equal, in[1].shape[0],
                   "the input has {} channels, but the weights expect {}"));
    image.channels = in[1].shape[1] * group;
    if (in.has(2))
        TRY(in.require(in[2].elements(), Relation::Equal, image.channels,
                       "the bias has {} elements, but there are {} filters"));
    for (int axis = 0; axis < axes; ++axis) {
        Dim& extent = image.spatial[axis];
        if (!outputShape.empty())
            extent = outputShape[outputShape.size() - axes + axis];
        else if (window.padsToSame())
            extent = extent * window.stride(axis);
        else
            extent = (extent - 1) * window.stride(axis) + overhang(axis, kernel) -
                     window.padBefore(axis) - window.padAfter(axis);
    }
    return Types{image.asType(in[0].dtype, Layout::AsWritten)};
}

Dim ConvTranspose::macs(const Types& in, const Types&) const {
    return in[0].elements() * product(std::span(in[1].shape).subspan(1));
}

WindowGeometry ConvTranspose::at(const Shape& data, const Shape& output,
                                 const Shape& kernel) const noexcept {
    WindowGeometry geometry = window.at(output, data, kernel);
    if (outputShape.empty() && !window.padsToSame())
        return geometry;
    for (int axis = 0; axis < kernel.rank(); ++axis) {
        const Index total = std::max<Index>(
            (data[axis] - 1) * window.stride(axis) + overhang(axis, kernel) - output[axis], 0);
        geometry.padsBefore[axis] =
            window.autoPad == Window::AutoPad::SameUpper ? total / 2 : total - total / 2;
        geometry.padsAfter[axis] = total - geometry.padsBefore[axis];
    }
    return geometry;
}

void Col2Im::describe(AttributeBinder& field) {
    field("strides", window.strides);
    field("dilations", window.dilations);
    field("pads", window.pads);
}

Result<Types> Col2Im::infer(Inference& in) const {
    TRY(in.requireRank(0, 3, 3));
    SymbolicShape shape = TRY(in.dims(1));
    const std::vector<Index> block = TRY(in.integers(2));
    if (block.size() != shape.size() || block.empty() || block.size() > kMaxRank)
        return invalid("blocks of {} do not fit an image of {}", block, shape);
    const SymbolicShape windows = TRY(window.outputExtents(in, shape, Shape(block)));
    TRY(in.require(in[0].shape[2], Relation::Equal, product(windows),
                   "there are {} columns, but the image has {} blocks"));
    const Dim taps = product(symbolic(Shape(block)));
    const Dim channels = floorDivide(in[0].shape[1], taps);
    TRY(in.require(in[0].shape[1], Relation::Equal, channels * taps,
                   "a column has {} elements, but whole blocks have {}"));
    shape.insert(shape.begin(), {in[0].shape[0], channels});
    return Types{{in[0].dtype, shape}};
}

void registerOverlap(OperatorRegistry& registry) {
    registry.add(ConvTranspose{});
    registry.add(Col2Im{});
}

} // namespace arenascope::ops
