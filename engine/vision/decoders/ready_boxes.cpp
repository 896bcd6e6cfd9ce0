#include "engine/vision/decoders/box_reader.h"
#include "engine/vision/decoders/columns.h"

namespace arenascope {
namespace {

/// A table of finished boxes, whose scores and classes are in it or in outputs of their own.
struct ReadyOutputs {
    std::size_t boxes = 0;
    std::optional<std::size_t> scores;
    std::optional<std::size_t> classes;
    Decoding decoding;
    ImageInput input;

    std::vector<Candidate> read(Outputs outputs) const {
        using enum Column;
        const NamedColumns rows{outputs[boxes].table().value_or(Table()), decoding.columns};
        if (rows.table.columns < std::ssize(rows.names))
            return {};
        const auto valueAt = [&](Index row, Column column, std::optional<std::size_t> own,
                                 float usual) {
            if (rows.has(column))
                return rows.at(row, column);
            return own && row < outputs[*own].elements() ? outputs[*own].values[row] : usual;
        };

        std::vector<Candidate> found;
        float farthest = 0;
        for (Index row = 0; row < rows.table.rows; ++row) {
            const float score = valueAt(row, Score, scores, 1);
            const float index = valueAt(row, Class, classes, 0); // Negative in a row of padding.
            if (score > decoding.threshold && index >= 0 && index < 1e9F) {
                const Rectangle area{rows.at(row, Left), rows.at(row, Top), rows.at(row, Right),
                                     rows.at(row, Bottom)};
                farthest = std::max({farthest, area.right, area.bottom});
                found.push_back({area, static_cast<Index>(index), score});
            }
        }
        const Affine toInput = unitsToPixels(decoding.coordinates, farthest, input);
        for (Candidate& candidate : found)
            candidate.area = toInput.bounds(candidate.area);
        return found;
    }

    /// By name or type where they tell. Else classes come before scores, as in GluonCV.
    void findVectors(Outputs outputs) {
        std::vector<std::size_t> unnamed;
        for (std::size_t index = 0; index < outputs.size(); ++index) {
            const Output& output = outputs[index];
            if (index == boxes || output.elements() != outputs[boxes].table()->rows)
                continue;
            if (output.nameHas({"score", "conf"}))
                scores = index;
            else if (output.nameHas({"class", "label"}) || !isFloat(output.tensor.type))
                classes = index;
            else
                unnamed.push_back(index);
        }
        if (!scores && !unnamed.empty()) {
            scores = unnamed.back();
            unnamed.pop_back();
        }
        if (!classes && !unnamed.empty())
            classes = unnamed.front();
    }
};

std::vector<Column> usualColumns(const Shape& shape) {
    using enum Column;
    switch (shape.back()) {
    case 4: return {Left, Top, Right, Bottom};
    case 5: return {Left, Top, Right, Bottom, Score};
    case 7: // Caffe's DetectionOutput, or YOLOv7's.
        return shape.rank() == 4 ? std::vector{Skip, Class, Score, Left, Top, Right, Bottom}
                                 : std::vector{Skip, Left, Top, Right, Bottom, Class, Score};
    default: return {Left, Top, Right, Bottom, Score, Class};
    }
}

} // namespace

Result<BoxReader> readyBoxReader(const Decoding& decoding, const ModelFacts& facts) {
    // The narrowest table, since a batch of vectors is a table too.
    const auto found = std::ranges::min_element(facts.outputs, {}, [](const Output& output) {
        return output.table() && output.table()->columns >= 4 ? output.table()->columns : INT64_MAX;
    });
    if (!found->table() || found->table()->columns < 4)
        return facts.misfit("1×boxes×6, 1×boxes×4");

    ReadyOutputs ready{.boxes = static_cast<std::size_t>(found - facts.outputs.begin()),
                       .decoding = decoding,
                       .input = facts.input};
    std::vector<Column>& columns = ready.decoding.columns;
    if (columns.empty())
        columns = usualColumns(found->tensor.shape);
    if (std::ssize(columns) > found->table()->columns)
        return facts.misfit("1×boxes×" + toText(columns.size()));
    for (const Column edge : {Column::Left, Column::Top, Column::Right, Column::Bottom})
        if (std::ranges::count(columns, edge) == 0)
            return invalid("the recipe's \"{}\" must include {}", "columns",
                           "left, top, right, bottom");
    ready.findVectors(facts.outputs);
    return BoxReader{.read = [ready](Outputs outputs) { return ready.read(outputs); },
                     .overlapping = false};
}

} // namespace arenascope
