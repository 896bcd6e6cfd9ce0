#include "engine/vision/decoders/decoder.h"

#include <cmath>

namespace arenascope {
namespace {

constexpr Index kMostMaskClasses = 65'536;

Affine gridToFrame(const ImageInput& grid, const ImageInput& input, const Placement& placement) {
    return placement.toFrame.after(
        Affine::scaling(static_cast<float>(input.width) / static_cast<float>(grid.width),
                        static_cast<float>(input.height) / static_cast<float>(grid.height)));
}

std::vector<std::uint16_t> bestClasses(const float* scores, const ImageInput& grid) {
    std::vector<std::uint16_t> cells(grid.pixels());
    const Index channelStride = grid.channelStride();
    for (Index cell = 0; cell < grid.pixels(); ++cell, scores += grid.pixelStride()) {
        float best = scores[0];
        for (Index c = 1; c < grid.channels; ++c) {
            if (scores[c * channelStride] > best) {
                best = scores[c * channelStride];
                cells[cell] = c;
            }
        }
    }
    return cells;
}

/// One channel holds classes if it is whole numbers, and else the foreground's score.
std::vector<std::uint16_t> classesOfOneChannel(const Output& output) {
    const auto [least, most] = std::ranges::minmax(output.span());
    const bool whole =
        std::ranges::all_of(output.span(), [](float value) { return value == std::floor(value); });
    const bool classes = whole && least >= 0 && most < kMostMaskClasses;
    const float threshold = least >= 0 && most <= 1 ? 0.5F : 0;
    std::vector<std::uint16_t> cells(output.elements());
    std::ranges::transform(output.span(), cells.begin(), [&](float value) {
        return static_cast<std::uint16_t>(classes ? value : value > threshold ? 1 : 0);
    });
    return cells;
}

/// Without the rows and columns that lie on a letterbox's padding.
Mask withoutPadding(Mask mask, const Rectangle& frame) {
    const Affine& to = mask.toFrame;
    if (to.xy != 0 || to.yx != 0 || to.xx <= 0 || to.yy <= 0)
        return mask;
    const auto cellAt = [](float edge, int cells) {
        return static_cast<int>(std::clamp(std::round(edge), 0.0F, static_cast<float>(cells)));
    };
    const int left = cellAt((frame.left - to.dx) / to.xx, mask.width);
    const int right = cellAt((frame.right - to.dx) / to.xx, mask.width);
    const int top = cellAt((frame.top - to.dy) / to.yy, mask.height);
    const int bottom = cellAt((frame.bottom - to.dy) / to.yy, mask.height);
    if (left == right || top == bottom)
        return mask;

    Mask inside{
        right - left,
        bottom - top,
        {},
        to.after(Affine::scaling(1, 1, {static_cast<float>(left), static_cast<float>(top)}))};
    for (Index y = top; y < bottom; ++y) {
        const auto row = mask.cells.begin() + y * mask.width;
        inside.cells.insert(inside.cells.end(), row + left, row + right);
    }
    return inside;
}

/// What lies outside the frame is left out.
std::vector<ScoredClass> sharesOf(const Mask& mask, const Rectangle& frame) {
    std::vector<Index> counts(std::ranges::max(mask.cells) + 1);
    Index total = 0;
    for (int y = 0; y < mask.height; ++y) {
        for (int x = 0; x < mask.width; ++x) {
            if (frame.contains(
                    mask.toFrame({static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}))) {
                ++counts[mask.cells[Index{y} * mask.width + x]];
                ++total;
            }
        }
    }
    std::vector<ScoredClass> shares;
    for (Index index = 0; index < std::ssize(counts); ++index)
        if (counts[index] > 0)
            shares.push_back(
                {index, {}, static_cast<float>(counts[index]) / static_cast<float>(total)});
    std::ranges::sort(shares, {},
                      [](const ScoredClass& s) { return std::pair(-s.score, s.index); });
    return shares;
}

/// One channel with a scale of its own, from black at its least to white at its most.
Image pictureOverRange(const Output& output, const ImageInput& grid,
                       const OutputStatistics& range) {
    return pictureOf(output.values, grid,
                     {.scale = static_cast<float>(range.maximum - range.minimum) / 255,
                      .mean = {static_cast<float>(-range.minimum)}});
}

} // namespace

Result<Decoder> maskDecoder(const ModelFacts& facts) {
    const std::optional<ImageInput> form = facts.outputs.front().grid(facts.input);
    if (!form || form->channels > kMostMaskClasses)
        return facts.misfit("1×classes×H×W, 1×H×W×classes, 1×H×W");
    const auto decode = [planned = facts.input](Outputs outputs, const Placement& placement) {
        const ImageInput input = inputAsPlaced(planned, placement);
        const ImageInput grid = *outputs[0].grid(input);
        Mask mask{static_cast<int>(grid.width), static_cast<int>(grid.height),
                  grid.channels == 1 ? classesOfOneChannel(outputs[0])
                                     : bestClasses(outputs[0].values, grid),
                  gridToFrame(grid, input, placement)};
        mask = withoutPadding(std::move(mask), placement.frame);
        Prediction prediction{.shares = sharesOf(mask, placement.frame)};
        prediction.mask = std::move(mask);
        return prediction;
    };
    return Decoder{decode, form->channels > 1 ? std::optional(form->channels) : std::nullopt};
}

Result<Decoder> pictureDecoder(const Preprocessing& steps, const ModelFacts& facts) {
    const std::optional<ImageInput> form = facts.outputs.front().grid(facts.input);
    if (!form || (form->channels != 1 && form->channels != Image::kChannels))
        return facts.misfit("1×3×H×W, 1×1×H×W, 1×H×W×3, 1×H×W×1");
    return Decoder{[steps, planned = facts.input](Outputs outputs, const Placement& placement) {
        const ImageInput input = inputAsPlaced(planned, placement);
        const ImageInput grid = *outputs[0].grid(input);
        return Prediction{
            .picture = Picture{grid.channels < input.channels
                                   ? pictureOverRange(outputs[0], grid, statisticsOf(outputs[0]))
                                   : pictureOf(outputs[0].values, grid, steps),
                               gridToFrame(grid, input, placement)}};
    }};
}

Result<Decoder> depthDecoder(const ModelFacts& facts) {
    if (const auto grid = facts.outputs.front().grid(facts.input); !grid || grid->channels != 1)
        return facts.misfit("1×1×H×W, 1×H×W×1, 1×H×W");
    return Decoder{[planned = facts.input](Outputs outputs, const Placement& placement) {
        const ImageInput input = inputAsPlaced(planned, placement);
        const ImageInput grid = *outputs[0].grid(input);
        const OutputStatistics range = statisticsOf(outputs[0]);
        return Prediction{.picture = Picture{pictureOverRange(outputs[0], grid, range),
                                             gridToFrame(grid, input, placement)},
                          .depth = DepthRange{range.minimum, range.maximum}};
    }};
}

} // namespace arenascope
