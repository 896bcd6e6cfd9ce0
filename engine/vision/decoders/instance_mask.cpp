#include "engine/vision/decoders/box_reader.h"

#include <cmath>

namespace arenascope {
namespace {

/// The two cells of a prototype between which one of the input's pixels lies.
struct Between {
    Index before = 0;
    Index after = 0;
    float share = 0; ///< That of `after`.
};

/// For each pixel from `low` up to, but without, `high`.
std::vector<Between> cellsUnder(float low, float high, Index pixels, Index cells, float& first) {
    const auto pixelAt = [&](float edge) {
        return static_cast<Index>(std::clamp(std::ceil(edge), 0.0F, static_cast<float>(pixels)));
    };
    first = static_cast<float>(pixelAt(low));
    const float step = static_cast<float>(cells) / static_cast<float>(pixels);
    std::vector<Between> result;
    for (Index pixel = pixelAt(low); pixel < pixelAt(high); ++pixel) {
        const float at = std::max((static_cast<float>(pixel) + 0.5F) * step - 0.5F, 0.0F);
        const Index before = std::min(static_cast<Index>(at), cells - 1);
        result.push_back(
            {before, std::min(before + 1, cells - 1), at - static_cast<float>(before)});
    }
    return result;
}

} // namespace

std::optional<Mask> instanceMask(const Candidate& candidate, const Output& prototypes,
                                 const ImageInput& input) {
    const ImageInput grid = *prototypes.grid(input);
    const Rectangle& area = candidate.area;
    Position origin;
    const auto across = cellsUnder(area.left, area.right, input.width, grid.width, origin.x);
    const auto down = cellsUnder(area.top, area.bottom, input.height, grid.height, origin.y);
    if (across.empty() || down.empty())
        return std::nullopt;

    std::vector<float> logits(grid.pixels());
    const Index stride = grid.pixelStride();
    for (Index y = down.front().before; y <= down.back().after; ++y) {
        for (Index channel = 0; channel < grid.channels; ++channel) {
            const float* prototype = prototypes.values + channel * grid.channelStride();
            const float weight = candidate.maskWeights[channel];
            for (Index x = across.front().before; x <= across.back().after; ++x)
                logits[y * grid.width + x] += weight * prototype[(y * grid.width + x) * stride];
        }
    }

    Mask mask{static_cast<int>(across.size()),
              static_cast<int>(down.size()),
              {},
              Affine::scaling(1, 1, origin)};
    mask.cells.reserve(across.size() * down.size());
    for (const Between& y : down) {
        for (const Between& x : across) {
            const auto along = [&](Index row) {
                const float* cells = &logits[row * grid.width];
                return cells[x.before] + (cells[x.after] - cells[x.before]) * x.share;
            };
            mask.cells.push_back(along(y.before) * (1 - y.share) + along(y.after) * y.share > 0);
        }
    }
    return std::ranges::count(mask.cells, 1) > 0 ? std::optional(std::move(mask)) : std::nullopt;
}

} // namespace arenascope
