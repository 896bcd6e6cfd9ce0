#include "engine/graph/ops/sampling.h"

namespace arenascope::ops {
namespace {

/// For data, and a list of regions that have `numbers` numbers each.
Result<Types> inferRegions(Inference& in, Index numbers, Index height, Index width) {
    TRY(in.requireRank(0, 4, 4));
    TRY(in.requireSameType({0, 1}));
    TRY(in.requireRank(1, 2, 2));
    TRY(in.requireShape(1, {in[1].shape[0], numbers}));
    return Types{{in[0].dtype, {in[1].shape[0], in[0].shape[1], height, width}}};
}

} // namespace

void GridSample::describe(AttributeBinder& field) {
    field("mode", mode, {"linear", "nearest", "cubic"});
    field("padding_mode", padding, {"zeros", "border", "reflection"});
    field("align_corners", alignCorners);
}

Result<Types> GridSample::infer(Inference& in) const {
    TRY(in.requireRank(0, 3));
    TRY(in.requireRank(1, in[0].rank(), in[0].rank()));
    ImageShape image(in[0]);
    image.spatial.assign(in[1].shape.begin() + 1, in[1].shape.end() - 1);
    SymbolicShape grid = in[1].shape;
    grid.front() = image.batch;
    grid.back() = std::ssize(image.spatial);
    TRY(in.requireShape(1, grid));
    return Types{image.asType(in[0].dtype, Layout::AsWritten)};
}

void RoiAlign::describe(AttributeBinder& field) {
    field("mode", mode, {"avg", "max"});
    field("coordinate_transformation_mode", coordinates, {"half_pixel", "output_half_pixel"});
    field("output_height", outputHeight);
    field("output_width", outputWidth);
    field("sampling_ratio", samplingRatio);
    field("spatial_scale", spatialScale);
}

Result<Types> RoiAlign::infer(Inference& in) const {
    Types types = TRY(inferRegions(in, 4, outputHeight, outputWidth));
    TRY(in.requireInteger(2));
    TRY(in.requireShape(2, {in[1].shape[0]}));
    return types;
}

void MaxRoiPool::describe(AttributeBinder& field) {
    field("pooled_shape", pooledShape);
    field("spatial_scale", spatialScale);
}

Result<Types> MaxRoiPool::infer(Inference& in) const {
    if (pooledShape.size() != 2)
        return invalid("pooled_shape is {}, but must have two numbers", pooledShape);
    return inferRegions(in, 5, pooledShape[0], pooledShape[1]);
}

void DeformConv::describe(AttributeBinder& field) {
    field("kernel_shape", conv.window.kernel);
    field("strides", conv.window.strides);
    field("dilations", conv.window.dilations);
    field("pads", conv.window.pads);
    field("group", conv.group);
    field("offset_group", offsetGroup);
}

Result<Types> DeformConv::infer(Inference& in) const {
    TRY(in.requireSameType({Data, Weights, Offsets, Bias, Mask}));
    const TensorType output = TRY(conv.convolve(in, in[Data], in[Weights]));
    const Dim channels = in[Weights].shape[1] * conv.group;
    if (offsetGroup < 1 || floorDivide(channels, offsetGroup) * offsetGroup != channels)
        return invalid("{} channels cannot be split into {} groups", channels, offsetGroup);
    if (in.has(Bias))
        TRY(in.requireShape(Bias, {output.shape[1]}));

    SymbolicShape perTap = output.shape;
    perTap[1] = product(std::span(in[Weights].shape).subspan(2)) * offsetGroup;
    if (in.has(Mask))
        TRY(in.requireShape(Mask, perTap));
    perTap[1] = perTap[1] * (output.rank() - 2);
    TRY(in.requireShape(Offsets, perTap));
    return Types{output};
}

void registerSampling(OperatorRegistry& registry) {
    registry.add(GridSample{});
    registry.add(RoiAlign{});
    registry.add(MaxRoiPool{});
    registry.add(DeformConv{});
}

} // namespace arenascope::ops
