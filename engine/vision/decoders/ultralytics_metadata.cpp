#include "engine/vision/decoders/ultralytics_metadata.h"

#include "engine/vision/labels/labels.h"
#include "engine/vision/recipes/recipe.h"

#include <charconv>

namespace arenascope {
namespace {

/// The whole numbers in a text such as "[17, 3]". One that is too large becomes 0.
std::vector<Index> numbersIn(std::string_view text) {
    std::vector<Index> numbers;
    for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) < text.size();) {
        std::uint16_t number = 0;
        at = std::from_chars(text.data() + at, text.data() + text.size(), number).ptr - text.data();
        numbers.push_back(number);
    }
    return numbers;
}

/// As Python writes it, or as JSON does.
bool startsWithTrue(std::string_view text) {
    return text.starts_with("True") || text.starts_with("true");
}

/// What follows a key in the text of a dictionary.
std::string_view afterKey(std::string_view dictionary, const std::string& key) {
    for (const char quote : {'\'', '"'})
        if (const auto at = dictionary.find(quote + key + quote); at != std::string_view::npos)
            return dictionary.substr(std::min(
                dictionary.find_first_not_of(": ", at + key.size() + 2), dictionary.size()));
    return {};
}

} // namespace

UltralyticsMetadata UltralyticsMetadata::of(const Model& model) {
    const auto text = [&](const char* key) {
        const auto found = model.metadata.find(key);
        return found != model.metadata.end() ? found->second : std::string();
    };
    const bool hasNms = startsWithTrue(afterKey(text("args"), "nms"));
    UltralyticsMetadata read{.task = text("task"),
                             .head = text("head"),
                             .finished = hasNms || startsWithTrue(text("end2end")),
                             .classes = std::ssize(labelsInMetadata(model))};
    read.isExport = (!read.task.empty() || !read.head.empty()) &&
                    (model.metadata.contains("stride") || model.metadata.contains("imgsz") ||
                     text("author") == "Ultralytics");

    if (const auto batch = numbersIn(text("batch")); hasNms)
        read.mostImages = batch.empty() ? 1 : std::max<Index>(batch.front(), 1);
    const auto isSide = [](Index side) { return side >= 1 && side <= kLargestInputSide; };
    if (const auto sides = numbersIn(text("imgsz"));
        !sides.empty() && sides.size() <= 2 && std::ranges::all_of(sides, isSide))
        read.size = {sides.front(), sides.back()};
    if (const auto points = numbersIn(text("kpt_shape")); points.size() == 2 && points[1] > 1) {
        read.landmarks = points[0];
        read.landmarkColumns = points[1];
    }
    return read;
}

} // namespace arenascope
