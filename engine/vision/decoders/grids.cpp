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

/// Padding is left out.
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

} // namespace

Result<Decoder> maskDecoder(const ModelFacts& facts) {
    const std::optional<ImageInput> grid = facts.outputs.front().grid(facts.input);
    if (!grid || grid->channels > kMostMaskClasses)
        return facts.misfit("1×classes×H×W, 1×H×W×classes, 1×H×W");
    const auto decode = [grid = *grid, input = facts.input](Outputs outputs,
                                                            const Placement& placement) {
        Mask mask{static_cast<int>(grid.width), static_cast<int>(grid.height),
                  grid.channels == 1 ? classesOfOneChannel(outputs[0])
                                     : bestClasses(outputs[0].values, grid),
                  gridToFrame(grid, input, placement)};
        Prediction prediction{.shares = sharesOf(mask, placement.frame)};
        prediction.mask = std::move(mask);
        return prediction;
    };
    return Decoder{decode, grid->channels > 1 ? std::optional(grid->channels) : std::nullopt};
}

Result<Decoder> pictureDecoder(const Preprocessing& steps, const ModelFacts& facts) {
    const std::optional<ImageInput> grid = facts.outputs.front().grid(facts.input);
    if (!grid || (grid->channels != 1 && grid->channels != Image::kChannels))
        return facts.misfit("1×3×H×W, 1×1×H×W, 1×H×W×3, 1×H×W×1");
    return Decoder{
        [steps, grid = *grid, input = facts.input](Outputs outputs, const Placement& placement) {
            Preprocessing levels = steps;
            if (grid.channels < input.channels) { // Such as depth, which has a scale of its own.
                const OutputStatistics range = statisticsOf(outputs[0]);
                levels = {.scale = static_cast<float>(range.maximum - range.minimum) / 255,
                          .mean = {static_cast<float>(-range.minimum)}};
            }
            return Prediction{.picture = Picture{pictureOf(outputs[0].values, grid, levels),
                                                 gridToFrame(grid, input, placement)}};
        }};
}

} // namespace arenascope
