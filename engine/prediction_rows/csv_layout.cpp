#include "engine/prediction_rows/csv_layout.h"

#include "engine/tables/safe_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <strings.h>

namespace arenascope {
namespace {

using Cells = std::vector<std::string>;

std::string csvNumber(std::optional<double> number) {
    return number && std::isfinite(*number) ? toText(*number) : "";
}

std::string csvLine(const Cells& cells) {
    return fmt::format("{}\n", fmt::join(cells, ","));
}

void addClass(Cells& cells, const ScoredClass& scored) {
    cells.insert(cells.end(),
                 {toText(scored.index), csvCell(scored.label), csvNumber(scored.score)});
}

/// The columns that sum up a kind of result, for sorting in a spreadsheet.
Cells summaryTitles(ResultKind kind, bool rotated) {
    switch (kind) {
    case ResultKind::Boxes:
        if (rotated)
            return {"boxes", "index", "label", "score", "x1", "y1", "x2",
                    "y2",    "x",     "y",     "w",     "h",  "r",  "result"};
        return {"boxes", "index", "label", "score", "x1", "y1", "x2", "y2", "result"};
    case ResultKind::Embedding: return {"similarity", "result"};
    case ResultKind::Mask:
    case ResultKind::KeyPoints: return {"result"};
    default: return {};
    }
}

Cells summaryOf(const Prediction& prediction, ResultKind kind, bool rotated) {
    Cells cells;
    if (kind == ResultKind::Boxes)
        cells.push_back(toText(prediction.boxes.size()));
    if (!prediction.boxes.empty()) {
        const Box& best = prediction.boxes.front();
        addClass(cells, best.scored);
        for (const float edge : {best.area.left, best.area.top, best.area.right, best.area.bottom})
            cells.push_back(fmt::format("{:.2f}", edge));
        if (rotated) {
            const auto [centre, width, height, angle] = best.shape();
            for (const float pixels : {centre.x, centre.y, width, height})
                cells.push_back(fmt::format("{:.2f}", pixels));
            cells.push_back(fmt::format("{:.5f}", angle));
        }
    }
    if (kind == ResultKind::Embedding)
        cells.push_back(csvNumber(prediction.similarity));
    cells.resize(summaryTitles(kind, rotated).size());
    if (!cells.empty()) {
        Json whole = predictionJson(prediction);
        whole.erase("outputs");
        std::string text = jsonText(whole, -1);
        text.pop_back();
        cells.back() = csvCell(text);
    }
    return cells;
}

} // namespace

Result<RowFormat> rowFormatOf(const std::filesystem::path& file) {
    for (const auto& [extension, format] :
         {std::pair{".jsonl", RowFormat::JsonLines}, {".csv", RowFormat::Csv}})
        if (strcasecmp(file.extension().c_str(), extension) == 0)
            return format;
    return invalid("'{}' must end in .jsonl or .csv", file.native());
}

CsvLayout::CsvLayout(const Predictor& predictor)
    : kind_(predictor.recipe().decoding.kind),
      rotated_(predictor.recipe().decoding.format == BoxFormat::Yolov8Obb),
      titles_{"source", "frame", "status", "message"} {
    if (kind_ == ResultKind::Classes) {
        for (int rank = 1; rank <= predictor.recipe().decoding.top; ++rank)
            for (const char* field : {"index", "label", "score"})
                titles_.push_back(fmt::format("{}_{}", field, rank));
        return;
    }
    for (const Port& output : predictor.program().outputs)
        for (const char* field : {"shape", "min", "max", "mean"})
            titles_.push_back(csvCell(output.name + '_' + field));
    std::ranges::copy(summaryTitles(kind_, rotated_), std::back_inserter(titles_));
}

std::string CsvLayout::header() const {
    return csvLine(titles_);
}

std::string CsvLayout::line(const Row& row) const {
    Cells cells{
        csvCell(row.source), row.frame ? toText(*row.frame) : "", row.prediction ? "ok" : "error",
        csvCell((row.prediction ? row.prediction->contradiction : row.prediction.error().message)
                    .text())};
    if (row.prediction) {
        for (const ScoredClass& scored : row.prediction->top)
            addClass(cells, scored);
        for (const OutputStatistics& output : row.prediction->outputs)
            cells.insert(cells.end(), {fmt::format("{}", fmt::join(output.shape, "x")),
                                       csvNumber(output.minimum), csvNumber(output.maximum),
                                       csvNumber(output.mean)});
        std::ranges::move(summaryOf(*row.prediction, kind_, rotated_), std::back_inserter(cells));
    }
    cells.resize(titles_.size());
    return csvLine(cells);
}

} // namespace arenascope
