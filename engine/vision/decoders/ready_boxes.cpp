#include "engine/vision/decoders/box_reader.h"
#include "engine/vision/decoders/columns.h"
#include "engine/vision/decoders/evidence.h"
#include "engine/vision/decoders/scores.h"

namespace arenascope {
namespace {

/// A table of finished boxes, whose scores and classes are in it or in outputs of their own.
struct ReadyOutputs {
    std::size_t boxes = 0;
    std::optional<std::size_t> scores;
    std::optional<std::size_t> classes;
    Decoding decoding;

    static constexpr Index kUsualColumns = 6;

    /// Each row as left, top, right, bottom, score and class. Rows of padding are left out.
    std::vector<float> usualRows(Outputs outputs) const {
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
        std::vector<float> numbers;
        for (Index row = 0; row < rows.table.rows; ++row) {
            const float score = valueAt(row, Score, scores, 1);
            const float index = valueAt(row, Class, classes, 0);
            if (score != 0 && score != -1 && index != -1)
                numbers.insert(numbers.end(),
                               {rows.at(row, Left), rows.at(row, Top), rows.at(row, Right),
                                rows.at(row, Bottom), score, index});
        }
        return numbers;
    }

    static Table tableOf(const std::vector<float>& numbers) {
        return {numbers.data(), std::ssize(numbers) / kUsualColumns, kUsualColumns, kUsualColumns};
    }

    Status check(Outputs outputs) const {
        if (!scores && std::ranges::count(decoding.columns, Column::Score) == 0)
            return invalid("its boxes would have no scores");
        const std::vector<float> numbers = usualRows(outputs);
        if (numbers.empty())
            return {};
        const Table table = tableOf(numbers);
        TRY(checkAreScores(table.slice(4, 1)));
        TRY(checkAreClasses(table.slice(5, 1)));
        return checkAreCorners(table);
    }

    std::vector<Candidate> read(Outputs outputs, const ImageInput& input) const {
        const std::vector<float> numbers = usualRows(outputs);
        const Table table = tableOf(numbers);
        std::vector<Candidate> found;
        float farthest = 0;
        for (Index row = 0; row < table.rows; ++row) {
            const std::optional<Index> index = classIndexOf(table.at(row, 5));
            if (const float score = table.at(row, 4); score > decoding.threshold && index) {
                const Rectangle area{table.at(row, 0), table.at(row, 1), table.at(row, 2),
                                     table.at(row, 3)};
                farthest = std::max({farthest, area.right, area.bottom});
                found.push_back({area, *index, score});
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

std::vector<Column> usualColumns(const Output& boxes, const ImageInput& input) {
    using enum Column;
    const Shape& shape = boxes.tensor.shape;
    if (shape.back() == 4 && input.layout == ImageLayout::ChannelsLast &&
        boxes.nameHas({"detection_boxes", "tflite_detection"})) // TensorFlow's put y first.
        return {Top, Left, Bottom, Right};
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
                       .decoding = decoding};
    std::vector<Column>& columns = ready.decoding.columns;
    if (columns.empty())
        columns = usualColumns(*found, facts.input);
    if (std::ssize(columns) > found->table()->columns)
        return facts.misfit("1×boxes×" + toText(columns.size()));
    for (const Column edge : {Column::Left, Column::Top, Column::Right, Column::Bottom})
        if (std::ranges::count(columns, edge) == 0)
            return invalid("the recipe's \"{}\" must include {}", "columns",
                           "left, top, right, bottom");
    ready.findVectors(facts.outputs);
    return BoxReader{
        .read = [ready](Outputs outputs,
                        const ImageInput& input) { return ready.read(outputs, input); },
        .overlapping = false,
        .check = [ready](Outputs outputs) { return ready.check(outputs); }};
}

} // namespace arenascope
