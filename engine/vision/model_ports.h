#pragma once

#include "engine/vision/recipes/recipe.h"

namespace arenascope {

/// One image of a model's input.
struct ImageInput {
    ImageLayout layout = ImageLayout::ChannelsFirst;
    Index channels = 0; ///< 1 or 3.
    Index height = 0;
    Index width = 0;

    Index elements() const { return channels * height * width; }
};

/// The Program's only input, read in `layout`, or in the layout that its shape suggests.
Result<ImageInput> imageInput(const Program& program, std::optional<ImageLayout> layout = {});

/// Whether axis 0 of `output` has one row for each image.
bool hasRowPerImage(const Program& program, const Port& output);

/// How many scores the first output has for an image. Null unless they form one vector.
std::optional<Index> classCount(const Program& program);

} // namespace arenascope
