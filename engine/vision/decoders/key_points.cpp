#include "engine/vision/decoders/columns.h"
#include "engine/vision/decoders/decoder.h"
#include "engine/vision/decoders/scores.h"

namespace arenascope {
namespace {

std::vector<KeyPoint> heatmapPeaks(const float* values, const ImageInput& grid,
                                   const ImageInput& input) {
    const Affine toInput =
        Affine::scaling(static_cast<float>(input.width) / static_cast<float>(grid.width),
                        static_cast<float>(input.height) / static_cast<float>(grid.height));
    std::vector<KeyPoint> points;
    for (Index channel = 0; channel < grid.channels; ++channel) {
        const auto heat = [&](Index cell) {
            return values[channel * grid.channelStride() + cell * grid.pixelStride()];
        };
        Index peak = 0;
        for (Index cell = 1; cell < grid.pixels(); ++cell)
            peak = heat(cell) > heat(peak) ? cell : peak;
        // A quarter of a cell towards the warmer neighbour, as such models are evaluated.
        const auto refined = [&](Index at, Index size, Index step) {
            const float slope = at > 0 && at + 1 < size ? heat(peak + step) - heat(peak - step) : 0;
            return static_cast<float>(at) + (slope > 0 ? 0.25F : slope < 0 ? -0.25F : 0);
        };
        points.push_back({.at = toInput({refined(peak % grid.width, grid.width, 1),
                                         refined(peak / grid.width, grid.height, grid.width)}),
                          .score = heat(peak)});
    }
    return points;
}

std::vector<KeyPoint> listedPoints(const Output& output, const Decoding& decoding,
                                   const ImageInput& input) {
    const auto width = std::ssize(decoding.columns);
    const NamedColumns rows{{output.values, output.elements() / width, width, width},
                            decoding.columns};
    std::vector<KeyPoint> points(rows.table.rows);
    float farthest = 0;
    for (Index row = 0; KeyPoint & point : points) {
        point.at = {rows.at(row, Column::X), rows.at(row, Column::Y)};
        farthest = std::max({farthest, point.at.x, point.at.y});
        if (rows.has(Column::Z))
            point.depth = rows.at(row, Column::Z);
        if (rows.has(Column::Score))
            point.score = rows.at(row, Column::Score);
        ++row;
    }
    const Affine toInput = unitsToPixels(decoding.coordinates, farthest, input);
    for (KeyPoint& point : points)
        point = moved(point, toInput);
    return points;
}

std::optional<float> presenceIn(Outputs outputs) {
    for (const Output& output : outputs)
        if (output.elements() == 1)
            return output.probabilities ? *output.values : sigmoidOf(*output.values);
    return std::nullopt;
}

} // namespace

Result<Decoder> keyPointDecoder(const Decoding& decoding, const ModelFacts& facts) {
    using enum Column;
    const auto found = std::ranges::find_if(
        facts.outputs, [](const Output& output) { return output.elements() > 1; });
    if (found == facts.outputs.end())
        return facts.misfit("1×points×2, 1×points×H×W");
    std::optional<ImageInput> heatmaps = found->grid(facts.input);
    if (found->tensor.rank() != 4 || !heatmaps || std::min(heatmaps->width, heatmaps->height) < 5)
        heatmaps.reset();

    Decoding listed = decoding;
    if (listed.columns.empty())
        listed.columns =
            found->tensor.shape.back() == 3 ? std::vector{X, Y, Score} : std::vector{X, Y};
    const NamedColumns named{{}, listed.columns};
    if (!named.has(X) || !named.has(Y))
        return invalid("the recipe's \"{}\" must include {}", "columns", "x, y");
    if (!heatmaps && found->elements() % std::ssize(listed.columns) != 0)
        return facts.misfit("1×points×" + toText(listed.columns.size()));

    return Decoder{[listed, hasHeatmaps = heatmaps.has_value(),
                    index = found - facts.outputs.begin(),
                    planned = facts.input](Outputs outputs, const Placement& placement) {
        const ImageInput input = inputAsPlaced(planned, placement);
        const Output& output = outputs[index];
        Prediction prediction{
            .points = hasHeatmaps ? heatmapPeaks(output.values, *output.grid(input), input)
                                  : listedPoints(output, listed, input),
            .presence = presenceIn(outputs)};
        for (KeyPoint& point : prediction.points)
            point = moved(point, placement.toFrame);
        return prediction;
    }};
}

} // namespace arenascope
