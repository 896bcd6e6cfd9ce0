#include "engine/vision/decoders/box_reader.h"

#include <charconv>
#include <cmath>

namespace arenascope {
namespace {

/// Where things are in a row whose first four columns are its box.
struct YoloRow {
    std::size_t output = 0;
    bool transposed = false;
    bool objectness = false; ///< In column 4; it scales the classes' scores.
    bool finished = false;   ///< Corners, a score and a class, in place of the above.
    Index firstClass = 4;
    Index classes = 0;
    Index firstLandmark = 0;
    Index landmarks = 0;
    Index landmarkColumns = 2; ///< A third is a score.
    Index maskWeights = 0;     ///< The last columns.
    std::optional<std::size_t> prototypes;
    std::vector<GridCell> cells; ///< If the boxes are relative to them.

    std::pair<Index, float> bestClass(const Table& table, Index row) const {
        if (finished) {
            const float index = table.at(row, 5);
            return index >= 0 && index < 1e9F
                       ? std::pair(static_cast<Index>(index), table.at(row, 4))
                       : std::pair(Index{0}, 0.0F);
        }
        std::pair<Index, float> best{0, table.at(row, firstClass)};
        for (Index index = 1; index < classes; ++index)
            if (const float score = table.at(row, firstClass + index); score > best.second)
                best = {index, score};
        best.second *= objectness ? table.at(row, 4) : 1;
        return best;
    }

    Rectangle area(const Table& table, Index row) const {
        const std::array v{table.at(row, 0), table.at(row, 1), table.at(row, 2), table.at(row, 3)};
        if (finished)
            return {v[0], v[1], v[2], v[3]};
        if (cells.empty())
            return Rectangle::around({v[0], v[1]}, v[2], v[3]);
        const auto [x, y, stride] = cells[row];
        return Rectangle::around({(x + v[0]) * stride, (y + v[1]) * stride},
                                 std::exp(v[2]) * stride, std::exp(v[3]) * stride);
    }

    std::vector<Candidate> read(Outputs outputs, float threshold) const {
        const Table stored = *outputs[output].table();
        const Table table = transposed ? stored.transposed() : stored;
        std::vector<Candidate> found;
        for (Index row = 0; row < table.rows; ++row) {
            if (objectness && table.at(row, 4) <= threshold)
                continue;
            if (const auto [index, score] = bestClass(table, row); score > threshold)
                addDetails(table, row,
                           found.emplace_back(Candidate{area(table, row), index, score}));
        }
        return found;
    }

    void addDetails(const Table& table, Index row, Candidate& candidate) const {
        for (Index point = 0; point < landmarks; ++point) {
            const Index first = firstLandmark + point * landmarkColumns;
            candidate.landmarks.push_back({{table.at(row, first), table.at(row, first + 1)}});
            if (landmarkColumns > 2)
                candidate.landmarks.back().score = table.at(row, first + 2);
        }
        for (Index column = table.columns - maskWeights; column < table.columns; ++column)
            candidate.maskWeights.push_back(table.at(row, column));
    }
};

/// Finds the table of boxes and, if that is the only other output, the masks' prototypes.
std::optional<Table> findYoloOutputs(const ModelFacts& facts, YoloRow& row) {
    const auto found = std::ranges::find_if(
        facts.outputs, [](const Output& output) { return output.table().has_value(); });
    if (found == facts.outputs.end())
        return std::nullopt;
    row.output = found - facts.outputs.begin();
    if (facts.outputs.size() == 2 && facts.outputs[1 - row.output].tensor.rank() == 4) {
        if (const auto grid = facts.outputs[1 - row.output].grid(facts.input)) {
            row.prototypes = 1 - row.output;
            row.maskWeights = grid->channels;
        }
    }
    return found->table();
}

BoxReader yoloReader(const YoloRow& row, const Decoding& decoding) {
    return {[row, threshold = decoding.threshold](Outputs outputs) {
                return row.read(outputs, threshold);
            },
            row.finished ? std::nullopt : std::optional(row.classes), row.landmarks, !row.finished,
            row.prototypes};
}

/// The whole numbers in a text such as "[17, 3]".
std::vector<Index> numbersIn(std::string_view text) {
    std::vector<Index> numbers;
    for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) < text.size();) {
        std::uint16_t number = 0;
        at = std::from_chars(text.data() + at, text.data() + text.size(), number).ptr - text.data();
        numbers.push_back(number);
    }
    return numbers;
}

} // namespace

Result<BoxReader> yolov5Reader(const Decoding& decoding, const ModelFacts& facts) {
    YoloRow row{.objectness = true, .firstClass = 5, .firstLandmark = 5};
    const std::optional<Table> shape = findYoloOutputs(facts, row);
    if (!shape || shape->columns - row.maskWeights < 6)
        return facts.misfit("1×boxes×(5+classes)");

    // Forks for faces and plates put landmarks before the classes. No score is ever above 1.
    const Table blank = *TRY(facts.probe())[row.output].table();
    const auto holdsPixels = [&](Index column) {
        for (Index box = 0; box < blank.rows; ++box)
            if (blank.at(box, column) > 2)
                return true;
        return false;
    };
    const Index end = blank.columns - row.maskWeights;
    for (; row.firstClass + 2 < end && holdsPixels(row.firstClass); row.firstClass += 2)
        ++row.landmarks;
    row.classes = end - row.firstClass;
    return yoloReader(row, decoding);
}

Result<BoxReader> yolov8Reader(const Decoding& decoding, const ModelFacts& facts) {
    if (facts.metadata("task") == "obb")
        return unsupported("rotated boxes are not decoded");
    YoloRow row;
    const std::optional<Table> shape = findYoloOutputs(facts, row);
    if (!shape)
        return facts.misfit("1×(4+classes)×boxes, 1×boxes×6");

    if (const auto points = numbersIn(facts.metadata("kpt_shape"));
        points.size() == 2 && points[1] > 1) {
        row.landmarks = points[0];
        row.landmarkColumns = points[1];
    }
    const Index extras = row.maskWeights + row.landmarks * row.landmarkColumns;
    const bool boxesAcross = !pyramidCells(facts.input, shape->columns).empty();
    const bool boxesDown = !pyramidCells(facts.input, shape->rows).empty();
    row.finished = shape->columns == 6 + extras &&
                   (facts.metadata("end2end") == "True" || (!boxesAcross && !boxesDown));
    row.transposed = !row.finished && (boxesAcross || (!boxesDown && shape->columns > shape->rows));
    row.firstLandmark = (row.transposed ? shape->rows : shape->columns) - extras;
    row.classes = row.firstLandmark - 4;
    if (row.classes < 1)
        return facts.misfit("1×(4+classes)×boxes, 1×boxes×6");
    return yoloReader(row, decoding);
}

Result<BoxReader> yoloxReader(const Decoding& decoding, const ModelFacts& facts) {
    YoloRow row{.objectness = true, .firstClass = 5};
    const std::optional<Table> shape = facts.outputs.front().table();
    if (shape)
        row.cells = pyramidCells(facts.input, shape->rows);
    if (row.cells.empty() || shape->columns < 6)
        return facts.misfit("1×cells×(5+classes)");
    row.classes = shape->columns - 5;

    // An export may decode the boxes itself, and its centres then span the input.
    const Table blank = *TRY(facts.probe()).front().table();
    const GridCell last = row.cells.back();
    if (last.x > 0 && blank.at(blank.rows - 1, 0) > last.x * last.stride / 2)
        row.cells.clear();
    return yoloReader(row, decoding);
}

} // namespace arenascope
