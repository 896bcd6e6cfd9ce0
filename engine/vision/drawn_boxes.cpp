#include "engine/vision/drawn_boxes.h"

#include "engine/vision/sources/codecs.h"

#include <fmt/format.h>

namespace arenascope {
namespace {

BoxOutline outlineOf(const Box& box) {
    // Okabe and Ito's hues, as in the window.
    constexpr std::array<std::uint32_t, 7> kHues{0x48c296, 0xf0a53a, 0x56b4e9, 0xf0e442,
                                                 0xd98cbb, 0xf2745c, 0xe8e8e8};
    const auto& [index, label, score] = box.scored;
    const bool drawable =
        !label.empty() && std::ranges::all_of(label, [](char c) { return c >= ' ' && c <= '~'; });
    return {box.shape().corners(),
            fmt::format("{} {:.2f}", drawable ? label : "class " + toText(index), score),
            kHues[index % kHues.size()]};
}

} // namespace

Result<Image> withBoxes(const Image& image, std::span<const Box> boxes) {
    std::vector<BoxOutline> outlines(boxes.size());
    std::ranges::transform(boxes, outlines.begin(), outlineOf);
    return TRY(loadCodecs())->drawOutlines(image, outlines);
}

} // namespace arenascope
