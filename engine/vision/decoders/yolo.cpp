#include "engine/vision/decoders/box_reader.h"
#include "engine/vision/decoders/evidence.h"
#include "engine/vision/decoders/scores.h"
#include "engine/vision/decoders/ultralytics_metadata.h"

#include <cmath>

namespace arenascope {
namespace {

/// Where things are in a row whose first four columns are its box.
struct YoloRow {
    std::size_t output = 0;
    bool transposed = false;
    bool objectness = false; ///< In column 4; it scales the classes' scores.
    bool finished = false;   ///< Corners, a score and a class, in place of the above.
    bool rotated = false;    ///< The last column is an angle, and a box is never its corners.
    Index firstClass = 4;
    Index classes = 0; ///< If it is finished, as many as the metadata names.
    Index firstLandmark = 0;
    Index landmarks = 0;
    Index landmarkColumns = 2; ///< A third is a score.
    Index maskWeights = 0;     ///< The last columns.
    std::optional<std::size_t> prototypes;
    std::vector<GridCell> cells; ///< If the boxes are relative to them.

    std::pair<Index, float> bestClass(const Table& table, Index row) const {
        if (finished) {
            const std::optional<Index> index = classIndexOf(table.at(row, 5));
            return {index.value_or(0), index ? table.at(row, 4) : 0};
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
        if (finished && !rotated)
            return {v[0], v[1], v[2], v[3]};
        if (cells.empty())
            return Rectangle::around({v[0], v[1]}, v[2], v[3]);
        const auto [x, y, stride] = cells[row];
        return Rectangle::around({(x + v[0]) * stride, (y + v[1]) * stride},
                                 std::exp(v[2]) * stride, std::exp(v[3]) * stride);
    }

    Table tableIn(Outputs outputs) const {
        const Table stored = *outputs[output].table();
        return transposed ? stored.transposed() : stored;
    }

    Status check(Outputs outputs) const {
        const Table table = tableIn(outputs);
        if (cells.empty())
            TRY(checkArePixels(table.slice(0, 4)));
        if (finished || objectness)
            TRY(checkAreScores(table.slice(4, 1)));
        return finished ? checkAreClasses(table.slice(5, 1), classes)
                        : checkAreScores(table.slice(firstClass, classes));
    }

    std::vector<Candidate> read(Outputs outputs, float threshold) const {
        const Table table = tableIn(outputs);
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
        if (rotated)
            candidate.angle = table.at(row, table.columns - 1);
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
    return {.read =
                [row, threshold = decoding.threshold](Outputs outputs, const ImageInput&) {
                    return row.read(outputs, threshold);
                },
            .classes = row.finished ? std::nullopt : std::optional(row.classes),
            .landmarks = row.landmarks,
            .overlapping = !row.finished,
            .prototypes = row.prototypes,
            .check = [row](Outputs outputs) { return row.check(outputs); },
            .anchored = !row.cells.empty()};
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
    const auto metadata = UltralyticsMetadata::of(*facts.model);
    YoloRow row{.rotated = decoding.format == BoxFormat::Yolov8Obb || metadata.task == "obb",
                .landmarks = metadata.landmarks,
                .landmarkColumns = metadata.landmarkColumns};
    const std::string_view wanted =
        row.rotated ? "1×(5+classes)×boxes, 1×boxes×7" : "1×(4+classes)×boxes, 1×boxes×6";
    const std::optional<Table> shape = findYoloOutputs(facts, row);
    if (!shape)
        return facts.misfit(wanted);

    const Index extras =
        row.maskWeights + row.landmarks * row.landmarkColumns + (row.rotated ? 1 : 0);
    const bool boxesAcross = !pyramidCells(facts.input, shape->columns).empty();
    const bool boxesDown = !pyramidCells(facts.input, shape->rows).empty();
    row.finished =
        shape->columns == 6 + extras && (metadata.finished || (!boxesAcross && !boxesDown));
    row.transposed = !row.finished && (boxesAcross || (!boxesDown && shape->columns > shape->rows));
    row.firstLandmark = (row.transposed ? shape->rows : shape->columns) - extras;
    if (row.firstLandmark <= 4)
        return facts.misfit(wanted);
    row.classes = row.finished ? metadata.classes : row.firstLandmark - 4;
    return yoloReader(row, decoding);
}

bool areCentresInPixels(const Table& rows, const ImageInput& input) {
    const std::vector<GridCell> cells = pyramidCells(input, rows.rows);
    return !cells.empty() && cells.back().x > 0 &&
           rows.at(rows.rows - 1, 0) > cells.back().x * cells.back().stride / 2;
}

Result<BoxReader> yoloxReader(const Decoding& decoding, const ModelFacts& facts) {
    YoloRow row{.objectness = true, .firstClass = 5};
    const std::optional<Table> shape = facts.outputs.front().table();
    if (shape)
        row.cells = pyramidCells(facts.input, shape->rows);
    if (row.cells.empty() || shape->columns < 6)
        return facts.misfit("1×cells×(5+classes)");
    row.classes = shape->columns - 5;

    if (areCentresInPixels(*TRY(facts.probe()).front().table(), facts.input))
        row.cells.clear();
    return yoloReader(row, decoding);
}

} // namespace arenascope
