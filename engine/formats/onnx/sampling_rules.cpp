#include "engine/formats/onnx/formula.h"

namespace arenascope::onnx {
namespace {

Outputs lowerRoiAlign(Call& call) {
    if (call.opset < 16)
        call.attributes.emplace("coordinate_transformation_mode", "output_half_pixel");
    return call.emit();
}

Outputs lowerGridSample(Call& call) {
    const std::string mode = TRY(call.take<std::string>("mode")).value_or("linear");
    call.attributes["mode"] = mode == "bilinear" ? "linear" : mode == "bicubic" ? "cubic" : mode;
    return call.emit();
}

Outputs lowerAffineGrid(Call& call) {
    TRY(call.requireInputs(2, 2));
    const bool alignCorners = TRY(call.take<Index>("align_corners")).value_or(0) != 0;
    const ValueId theta = call.input(0);
    const TensorType type = call.builder().type(theta);
    const Dim count = call.builder().type(call.input(1)).elements() - 2;
    if ((count != 2 && count != 3) || type.rank() != 3 || type.shape[1] != count ||
        type.shape[2] != count + 1)
        return invalid("matrices of shape {} do not fit a grid with {} axes", type.shape, count);
    const int axes = count == 2 ? 2 : 3;

    Formula f(call);
    const auto column = [&](Index index) {
        return f.unsqueeze(f.select(theta, 2, index),
                           axes == 2 ? std::vector<Index>{1, 2} : std::vector<Index>{1, 2, 3});
    };
    ValueId grid = column(axes);
    for (int axis = 0; axis < axes; ++axis) {
        const ValueId extent = f.select(call.input(1), 0, 2 + axis);
        const ValueId last = f.subtract(extent, f.scalar(1));
        const ValueId centred = f.subtract(f.multiply(f.positions(extent), f.scalar(2)), last);
        const ValueId span =
            alignCorners ? f.apply(ops::Binary::Kind::Max, last, f.scalar(1)) : extent;
        const ValueId coordinates = f.divide(f.cast(centred, type.dtype), f.cast(span, type.dtype));
        grid =
            f.add(grid, f.multiply(column(axes - 1 - axis), f.along(coordinates, axis, axes + 1)));
    }
    return f.finish({grid});
}

} // namespace

void addSamplingRules(Rules& rules) {
    rules["AffineGrid"] = lowerAffineGrid;
    rules["GridSample"] = lowerGridSample;
    rules["RoiAlign"] = lowerRoiAlign;
}

} // namespace arenascope::onnx
