#include "engine/vision/model_ports.h"

namespace arenascope {

std::optional<SideInput> sideInputNamed(std::string_view name) {
    if (name == "pixel_mask")
        return SideInput::PixelMask;
    if (name == "orig_target_sizes")
        return SideInput::TargetSize;
    return std::nullopt;
}

Result<ImageInput> imageInput(const Program& program, std::optional<ImageLayout> layout) {
    const auto isSideInput = [](const Port& port) { return sideInputNamed(port.name).has_value(); };
    if (program.inputs.empty() ||
        !std::all_of(program.inputs.begin() + 1, program.inputs.end(), isSideInput))
        return unsupported("the model has {} inputs, and only a model with one can run on images",
                           program.inputs.size());
    const Port& input = program.inputs.front();
    const Shape shape = largest(input.type.shape);
    const auto holdsChannels = [&](int axis) {
        return !program.stacksRuns && shape.rank() == 4 && shape.elements() > 0 &&
               (shape[axis] == 1 || shape[axis] == 3);
    };
    const auto flexibleFrom = [&](int axis) {
        const auto& dims = input.type.shape;
        return !dims[axis].isConstant() && !dims[axis + 1].isConstant() &&
               dims[axis] != dims[axis + 1];
    };
    if (layout != ImageLayout::ChannelsLast && holdsChannels(1))
        return ImageInput{ImageLayout::ChannelsFirst, shape[1], shape[2], shape[3],
                          flexibleFrom(2)};
    if (layout != ImageLayout::ChannelsFirst && holdsChannels(3))
        return ImageInput{ImageLayout::ChannelsLast, shape[3], shape[1], shape[2], flexibleFrom(1)};

    const std::string_view wanted = !layout                                ? "N×C×H×W, N×H×W×C"
                                    : layout == ImageLayout::ChannelsFirst ? "N×C×H×W"
                                                                           : "N×H×W×C";
    return unsupported("input {} has shape {}, which is not that of images ({}, where C is 1 or 3)",
                       input.name, input.type.shape, wanted);
}

bool hasRowPerImage(const Program& program, const Port& output) {
    if (output.type.rank() == 0)
        return false;
    // A looped model's outputs grow in whole steps, which is all that it is ever given.
    const Dim& batch = program.inputs.front().type.shape[0];
    const Dim& rows = output.type.shape[0];
    return rows == batch || rows == Dim(program.batchStep) * floorDivide(batch, program.batchStep);
}

Shape shapePerImage(const Program& program, const Port& output) {
    Shape shape = largest(output.type.shape);
    if (hasRowPerImage(program, output))
        shape[0] = 1;
    return shape;
}

} // namespace arenascope
