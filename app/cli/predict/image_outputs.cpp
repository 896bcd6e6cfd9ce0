#include "app/cli/predict/image_outputs.h"

#include "engine/vision/sources/writers.h"

#include <fmt/format.h>

namespace arenascope::cli {
namespace {

/// The grey level is the class.
Image maskImage(const Mask& mask) {
    const auto levels = std::make_shared<std::vector<std::uint8_t>>();
    levels->reserve(mask.cells.size() * Image::kChannels);
    for (const std::uint16_t cell : mask.cells)
        levels->insert(levels->end(), Image::kChannels, std::min<std::uint16_t>(cell, 255));
    return {mask.width, mask.height, {levels, levels->data()}};
}

} // namespace

Status ImageOutputs::check(const Recipe& recipe) const {
    if (recipe.decoding.kind != ResultKind::Image && recipe.decoding.kind != ResultKind::Mask)
        return invalid("--images is for a recipe that gives an image or a mask");
    std::error_code ignored;
    const auto inside = weakly_canonical(absolute(folder, ignored), ignored)
                            .lexically_relative(weakly_canonical(source, ignored));
    if (is_directory(source, ignored) && !inside.empty() && *inside.begin() != "..")
        return invalid("--images must be outside the source, or a later run would read them");
    return {};
}

Status ImageOutputs::write(const Row& row) const {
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
    const Prediction& prediction = *row.prediction;
    return writePng(file,
                    prediction.picture ? prediction.picture->image : maskImage(*prediction.mask));
}

} // namespace arenascope::cli
