#include "engine/vision/decoders/box_reader.h"
#include "engine/vision/decoders/columns.h"
#include "engine/vision/decoders/evidence.h"
#include "engine/vision/decoders/scores.h"

namespace arenascope {
namespace {

/// A square anchor, in the input's pixels.
struct Prior {
    Position centre;
    float size = 0;

    // The variances of the SSD paper, which its descendants keep.
    Position shifted(float x, float y) const {
        return {centre.x + 0.1F * x * size, centre.y + 0.1F * y * size};
    }
    float grown(float by) const { return size * std::exp(0.2F * by); }
};

struct SsdOutputs {
    std::size_t boxes = 0;
    std::size_t scores = 0;
    std::optional<std::size_t> landmarks;
    std::vector<Prior> priors;

    /// `toInput` is for boxes that need no priors.
    Candidate candidateAt(Outputs outputs, Index row, const Affine& toInput) const {
        const float* v = outputs[boxes].values + row * 4;
        Candidate candidate{priors.empty() ? toInput.bounds({v[0], v[1], v[2], v[3]})
                                           : Rectangle::around(priors[row].shifted(v[0], v[1]),
                                                               priors[row].grown(v[2]),
                                                               priors[row].grown(v[3]))};
        const Table points = landmarks ? *outputs[*landmarks].table() : Table();
        for (Index column = 0; column + 1 < points.columns; column += 2) {
            const Position at{points.at(row, column), points.at(row, column + 1)};
            candidate.landmarks.push_back(
                {priors.empty() ? toInput(at) : priors[row].shifted(at.x, at.y)});
        }
        return candidate;
    }

    /// Most anchors of any image see only the background.
    Status check(Outputs outputs) const {
        const Table table = *outputs[scores].table();
        Index objects = 0;
        for (Index row = 0; row < table.rows; ++row) {
            const float* first = table.values + row * table.columns;
            objects += std::max_element(first, first + table.columns) != first;
        }
        if (2 * objects > table.rows)
            return invalid("its first class is not the background");
        if (!priors.empty())
            return {};
        const Table corners = *outputs[boxes].table();
        TRY(checkAreCorners(corners));
        return checkAreFractions(corners);
    }

    std::vector<Candidate> read(Outputs outputs, float threshold, const Affine& toInput) const {
        const Table table = *outputs[scores].table();
        std::vector<float> chances(table.columns);
        std::vector<Candidate> found;
        for (Index row = 0; row < table.rows; ++row) {
            std::copy_n(table.values + row * table.columns, table.columns, chances.begin());
            if (!outputs[scores].probabilities)
                makeDistribution(chances);
            // Class 0 is the background.
            const auto best = std::max_element(chances.begin() + 1, chances.end());
            if (*best > threshold) {
                Candidate& candidate = found.emplace_back(candidateAt(outputs, row, toInput));
                candidate.classIndex = best - chances.begin();
                candidate.score = *best;
            }
        }
        return found;
    }
};

/// The boxes are the table of four columns; of the others, the scores come first.
std::optional<SsdOutputs> findSsdOutputs(Outputs outputs) {
    const auto fits = [&](const Output& output) {
        return output.table() && output.table()->columns > 1 &&
               output.table()->rows == outputs.front().table()->rows;
    };
    if (outputs.size() < 2 || outputs.size() > 3 || !std::ranges::all_of(outputs, fits))
        return std::nullopt;
    std::vector<std::size_t> order{0, 1, 2};
    order.resize(outputs.size());
    std::ranges::sort(order, {}, [&](std::size_t index) {
        const Output& output = outputs[index];
        return std::tuple(output.table()->columns != 4,
                          output.nameHas({"score", "conf"}) == (output.table()->columns == 4),
                          output.table()->columns, index);
    });
    if (outputs[order[0]].table()->columns != 4)
        return std::nullopt;
    return SsdOutputs{order[0], order[1],
                      order.size() > 2 ? std::optional(order[2]) : std::nullopt};
}

} // namespace

Result<BoxReader> ssdReader(const Decoding& decoding, const ModelFacts& facts) {
    std::optional<SsdOutputs> ssd = findSsdOutputs(facts.outputs);
    if (!ssd)
        return facts.misfit("1×boxes×4, 1×boxes×classes");
    const Table scores = *facts.outputs[ssd->scores].table();

    Index priors = 0;
    for (const PriorGrid& grid : decoding.priors)
        priors += ceilDivide(facts.input.height, grid.stride) *
                  ceilDivide(facts.input.width, grid.stride) * std::ssize(grid.sizes);
    if (priors != 0 && priors != scores.rows)
        return invalid("the recipe has {} priors, but the model has {} boxes", priors, scores.rows);
    for (const PriorGrid& grid : decoding.priors)
        for (const auto [x, y, stride] : gridCells(facts.input, grid.stride))
            for (const float size : grid.sizes)
                ssd->priors.push_back({{(x + 0.5F) * stride, (y + 0.5F) * stride}, size});

    const auto read = [ssd = *ssd, decoding](Outputs outputs, const ImageInput& input) {
        return ssd.read(outputs, decoding.threshold, unitsToPixels(decoding.coordinates, 1, input));
    };
    return BoxReader{.read = read,
                     .classes = scores.columns,
                     .landmarks =
                         ssd->landmarks ? facts.outputs[*ssd->landmarks].table()->columns / 2 : 0,
                     .check = [ssd = *ssd](Outputs outputs) { return ssd.check(outputs); },
                     .anchored = priors != 0};
}

} // namespace arenascope
