#include "engine/formats/onnx/call.h"

namespace arenascope::onnx {
namespace {

Outputs lowerRoiAlign(Call& call) {
    if (call.opset < 16)
        call.attributes.emplace("coordinate_transformation_mode", "output_half_pixel");
    return call.emit();
}

Outputs lowerGridSample(Call& call) {
    const auto mode = call.take<std::string>("mode", "linear");
    call.attributes["mode"] = mode == "bilinear" ? "linear" : mode == "bicubic" ? "cubic" : mode;
    return call.emit();
}

Outputs lowerAffineGrid(Call& call) {
    TRY(call.requireInputs(2, 2));
    const bool alignCorners = call.takeFlag("align_corners");
    const Expression theta = call.input(0);
    const TensorType type = theta.type();
    const Dim count = call.input(1).type().elements() - 2;
    if ((count != 2 && count != 3) || type.rank() != 3 || type.shape[1] != count ||
        type.shape[2] != count + 1)
        return invalid("matrices of shape {} do not fit a grid with {} axes", type.shape, count);
    const int axes = count == 2 ? 2 : 3;

    const auto column = [&](Index index) {
        return theta.select(2, index).unsqueeze(axes == 2 ? std::vector<Index>{1, 2}
                                                          : std::vector<Index>{1, 2, 3});
    };
    Expression grid = column(axes);
    for (int axis = 0; axis < axes; ++axis) {
        const Expression extent = call.input(1).select(0, 2 + axis);
        const Expression last = extent - 1;
        const Expression centred = arange(extent) * 2 - last;
        const Expression span = alignCorners ? last.atLeast(1) : extent;
        const Expression coordinates = centred.cast(type.dtype) / span.cast(type.dtype);
        grid = grid + column(axes - 1 - axis) * coordinates.alongAxis(axis, axes + 1);
    }
    return call.finish({grid});
}

} // namespace

void addSamplingRules(Rules& rules) {
    rules["AffineGrid"] = lowerAffineGrid;
    rules["GridSample"] = lowerGridSample;
    rules["RoiAlign"] = lowerRoiAlign;
}

} // namespace arenascope::onnx
