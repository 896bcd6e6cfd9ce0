#pragma once

#include "engine/runtime/program.h"
#include "engine/vision/recipes/recipe.h"

namespace arenascope {

/// One image of a model's input.
struct ImageInput {
    ImageLayout layout = ImageLayout::ChannelsFirst;
    Index channels = 0; ///< 1 or 3.
    Index height = 0;
    Index width = 0;

    Index pixels() const { return height * width; }
    Index elements() const { return channels * pixels(); }
    Index channelStride() const { return layout == ImageLayout::ChannelsFirst ? pixels() : 1; }
    Index pixelStride() const { return layout == ImageLayout::ChannelsFirst ? 1 : channels; }
};

/// The Program's only input, read in `layout`, or in the layout that its shape suggests.
Result<ImageInput> imageInput(const Program& program, std::optional<ImageLayout> layout = {});

/// Whether axis 0 of `output` has one row for each image.
bool hasRowPerImage(const Program& program, const Port& output);

/// The largest shape that one image's part of `output` can have.
Shape shapePerImage(const Program& program, const Port& output);

} // namespace arenascope
