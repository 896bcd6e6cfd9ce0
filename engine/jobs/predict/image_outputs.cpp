#include "engine/jobs/predict/image_outputs.h"

#include "engine/vision/drawn_boxes.h"
#include "engine/vision/sources/writers.h"

#include <fmt/format.h>

namespace arenascope {
namespace {

/// The grey level is the class.
Image maskImage(const Mask& mask) {
    const auto levels = std::make_shared<std::vector<std::uint8_t>>();
    levels->reserve(mask.cells.size() * Image::kChannels);
    for (const std::uint16_t cell : mask.cells)
        levels->insert(levels->end(), Image::kChannels, std::min<std::uint16_t>(cell, 255));
    return {mask.width, mask.height, {levels, levels->data()}};
}

Result<Image> resultingImage(const Prediction& prediction, const Result<Image>& frame) {
    if (prediction.picture)
        return prediction.picture->image;
    if (prediction.mask)
        return maskImage(*prediction.mask);
    return withBoxes(*frame, prediction.boxes);
}

} // namespace

bool ImageOutputs::needFrames(const Recipe& recipe) const {
    return !folder.empty() && recipe.decoding.kind == ResultKind::Boxes;
}

Status ImageOutputs::check(const Recipe& recipe) const {
    using enum ResultKind;
    if (std::ranges::count(std::array{Boxes, Mask, Image, Depth}, recipe.decoding.kind) == 0)
        return invalid("--images is for a recipe that gives boxes, a mask or an image");
    std::error_code ignored;
    const auto inside = weakly_canonical(absolute(folder, ignored), ignored)
                            .lexically_relative(weakly_canonical(source, ignored));
    if (is_directory(source, ignored) && !inside.empty() && *inside.begin() != "..")
        return invalid("--images must be outside the source, or a later run would read them");
    return {};
}

Status ImageOutputs::write(const Row& row, const Result<Image>& frame) const {
    if (!row.prediction)
        return {};
    const std::filesystem::path path = row.source;
    // The source's own extension stays, or a.jpg and a.png would get one name.
    std::filesystem::path file =
        folder / (row.frame        ? std::filesystem::path(fmt::format("{:06}", *row.frame))
                  : path == source ? path.filename()
                                   : path.lexically_relative(source));
    file += ".png";
    TRY(inputs.checkSpares(file));
    std::error_code ignored;
    if (!overwrite && exists(file, ignored))
        return inFile<void>(file.native(), invalid("the file exists; choose another name, or add "
                                                   "--resume or --overwrite"));
    create_directories(file.parent_path(), ignored);
    return writePng(file, TRY(resultingImage(*row.prediction, frame)));
}

} // namespace arenascope
