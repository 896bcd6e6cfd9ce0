#include "engine/vision/decoders/box_reader.h"
#include "engine/vision/decoders/evidence.h"
#include "engine/vision/decoders/scores.h"
#include "engine/vision/decoders/ultralytics_metadata.h"

// Detectors with a row for each query. Their boxes are a centre and a size, in fractions of the
// input, and need no suppression.

namespace arenascope {
namespace {

Rectangle areaOfQuery(const Table& boxes, Index query, const ImageInput& input) {
    const auto width = static_cast<float>(input.width);
    const auto height = static_cast<float>(input.height);
    return Rectangle::around({boxes.at(query, 0) * width, boxes.at(query, 1) * height},
                             boxes.at(query, 2) * width, boxes.at(query, 3) * height);
}

std::span<const float> rowOfQuery(const Table& table, Index query) {
    return {table.values + query * table.rowStride, static_cast<std::size_t>(table.columns)};
}

std::vector<float> chancesOfQuery(const Table& logits, Index query) {
    const std::span<const float> row = rowOfQuery(logits, query);
    std::vector<float> chances(row.begin(), row.end());
    makeDistribution(chances);
    return chances;
}

struct QueryOutputs {
    std::size_t logits = 0;
    std::size_t boxes = 0;

    /// By name where that tells, since an export may give its hidden states too.
    static std::optional<QueryOutputs> find(Outputs outputs) {
        const auto likeliest = [&](std::string_view word, const auto& fits) {
            std::optional<std::size_t> found;
            for (std::size_t index = 0; index < outputs.size(); ++index)
                if (const auto table = outputs[index].table(); table && fits(index, *table))
                    if (!found ||
                        (outputs[index].nameHas({word}) && !outputs[*found].nameHas({word})))
                        found = index;
            return found;
        };
        const auto boxes =
            likeliest("box", [](std::size_t, const Table& table) { return table.columns == 4; });
        const auto logits = likeliest("logits", [&](std::size_t index, const Table& table) {
            return boxes && index != boxes && table.columns > 0 &&
                   table.rows == outputs[*boxes].table()->rows;
        });
        return logits ? std::optional(QueryOutputs{*logits, *boxes}) : std::nullopt;
    }
};

/// The best class of each query, other than "no object".
std::vector<Candidate> softmaxCandidates(const Table& logits, const Table& boxes, float threshold,
                                         const ImageInput& input) {
    std::vector<Candidate> found;
    for (Index query = 0; query < std::min(logits.rows, boxes.rows); ++query) {
        const std::vector<float> chances = chancesOfQuery(logits, query);
        if (const auto best = std::max_element(chances.begin(), chances.end() - 1);
            *best > threshold)
            found.push_back({areaOfQuery(boxes, query, input), best - chances.begin(), *best});
    }
    return found;
}

/// The best pairs of a query and a class, but no more than there are queries.
std::vector<Candidate> sigmoidCandidates(const Table& logits, const Table& boxes, float threshold,
                                         const ImageInput& input) {
    std::vector<Candidate> found;
    for (Index query = 0; query < std::min(logits.rows, boxes.rows); ++query)
        for (Index index = 0; index < logits.columns; ++index)
            if (const float score = sigmoidOf(logits.at(query, index)); score > threshold)
                found.push_back({areaOfQuery(boxes, query, input), index, score});
    std::ranges::sort(found, std::greater(), &Candidate::score);
    found.resize(std::min(std::ssize(found), logits.rows));
    return found;
}

/// Ultralytics' rows once had a score for each class, and now have one score and its class.
struct UltralyticsQueries {
    Index namedClasses = 0;

    bool hasClassColumn(const Table& table) const {
        return table.columns == 6 &&
               ((namedClasses != 0 && namedClasses != 2) || checkAreClasses(table.slice(5, 1)));
    }

    std::vector<Candidate> read(const Table& table, float threshold,
                                const ImageInput& input) const {
        const bool finished = hasClassColumn(table);
        std::vector<Candidate> found;
        for (Index query = 0; query < table.rows; ++query) {
            const auto scores = rowOfQuery(table, query).subspan(4);
            const auto best = finished ? scores.begin() : std::ranges::max_element(scores);
            const auto index = finished ? classIndexOf(scores[1]) : best - scores.begin();
            if (*best > threshold && index)
                found.push_back({areaOfQuery(table, query, input), *index, *best});
        }
        return found;
    }

    Status check(const Table& table) const {
        TRY(checkAreFractions(table.slice(0, 4)));
        if (!hasClassColumn(table))
            return checkAreScores(table.slice(4, table.columns - 4));
        TRY(checkAreScores(table.slice(4, 1)));
        return checkAreClasses(table.slice(5, 1), namedClasses);
    }
};

} // namespace

Result<BoxReader> detrReader(const Decoding& decoding, const ModelFacts& facts) {
    const bool softmax = decoding.format == BoxFormat::Detr;
    const std::optional<QueryOutputs> found = QueryOutputs::find(facts.outputs);
    const Index columns = found ? facts.outputs[found->logits].table()->columns : 0;
    const Index classes = columns - (softmax ? 1 : 0);
    if (classes < 1)
        return facts.misfit("1×queries×classes, 1×queries×4");

    const auto tables = [at = *found, columns](Outputs outputs) {
        const Table logits = outputs[at.logits].table().value_or(Table());
        const Table boxes = outputs[at.boxes].table().value_or(Table());
        return logits.columns == columns && boxes.columns == 4 ? std::pair(logits, boxes)
                                                               : std::pair<Table, Table>();
    };
    const auto read = [tables, softmax, threshold = decoding.threshold](Outputs outputs,
                                                                        const ImageInput& input) {
        const auto [logits, boxes] = tables(outputs);
        return (softmax ? softmaxCandidates : sigmoidCandidates)(logits, boxes, threshold, input);
    };
    return BoxReader{
        .read = read,
        .classes = classes,
        .overlapping = false,
        .check = [tables](Outputs outputs) { return checkAreFractions(tables(outputs).second); },
        .clipped = false};
}

std::optional<BoxFormat> detrFormatShownBy(Outputs outputs) {
    const std::optional<QueryOutputs> found = QueryOutputs::find(outputs);
    if (!found)
        return std::nullopt;
    const Table logits = *outputs[found->logits].table();
    Index noObject = 0;
    Index allUnlikely = 0;
    for (Index query = 0; query < logits.rows; ++query) {
        const bool negative = std::ranges::max(rowOfQuery(logits, query)) < 0;
        // Among a few logits that are all negative, the last may lead by chance.
        if (logits.columns > 1 && chancesOfQuery(logits, query).back() > (negative ? 0.9F : 0.5F))
            ++noObject;
        else if (negative)
            ++allUnlikely;
    }
    if (4 * std::max(noObject, allUnlikely) < logits.rows)
        return std::nullopt;
    return noObject >= allUnlikely ? BoxFormat::Detr : BoxFormat::Rtdetr;
}

Result<BoxReader> ultralyticsRtdetrReader(const Decoding& decoding, const ModelFacts& facts) {
    const std::optional<Table> shape = facts.outputs.front().table();
    if (!shape || shape->columns < 5)
        return facts.misfit("1×queries×6, 1×queries×(4+classes)");
    const UltralyticsQueries queries{UltralyticsMetadata::of(*facts.model).classes};
    const auto read = [queries, threshold = decoding.threshold](Outputs outputs,
                                                                const ImageInput& input) {
        return queries.read(*outputs.front().table(), threshold, input);
    };
    return BoxReader{
        .read = read,
        .classes = shape->columns == 6 ? std::nullopt : std::optional(shape->columns - 4),
        .overlapping = false,
        .check = [queries](Outputs outputs) { return queries.check(*outputs.front().table()); },
        .clipped = false};
}

} // namespace arenascope
