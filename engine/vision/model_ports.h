#pragma once

#include "engine/execute/program.h"
#include "engine/vision/recipes/recipe.h"

namespace arenascope {

/// One image of a model's input.
struct ImageInput {
    ImageLayout layout = ImageLayout::ChannelsFirst;
    Index channels = 0; ///< 1 or 3.
    Index height = 0;
    Index width = 0;
    bool flexible = false; ///< Whether a run may give it any height and width up to those.

    Index pixels() const { return height * width; }
    Index elements() const { return channels * pixels(); }
    Index channelStride() const { return layout == ImageLayout::ChannelsFirst ? pixels() : 1; }
    Index pixelStride() const { return layout == ImageLayout::ChannelsFirst ? 1 : channels; }
};

/// What a detector may take beside the image, and we can fill in.
enum class SideInput {
    PixelMask,  ///< 1 where the input is no padding.
    TargetSize, ///< The width and the height to which boxes are scaled.
};
std::optional<SideInput> sideInputNamed(std::string_view name);

/// The Program's first input, read in `layout`, or in the layout that its shape suggests. Any
/// others must be side inputs.
Result<ImageInput> imageInput(const Program& program, std::optional<ImageLayout> layout = {});

/// Whether axis 0 of `output` has one row for each image.
bool hasRowPerImage(const Program& program, const Port& output);

/// The largest shape that one image's part of `output` can have.
Shape shapePerImage(const Program& program, const Port& output);

} // namespace arenascope
