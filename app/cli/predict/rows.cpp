#include "app/cli/predict/rows.h"

#include "app/cli/text.h"

#include <fmt/format.h>

#include <cmath>

namespace arenascope::cli {
namespace {

Json classJson(const ScoredClass& scored) {
    return {{"index", scored.index},
            {"label", scored.label.empty() ? Json() : Json(scored.label)},
            {"score", scored.score}};
}

Json statisticsJson(const OutputStatistics& output) {
    return {{"name", output.name},
            {"dtype", toText(output.dtype)},
            {"shape", shapeJson(output.shape)},
            {"min", output.minimum},
            {"max", output.maximum},
            {"mean", output.mean},
            {"non_finite", output.nonFinite}};
}

std::string csvNumber(double number) {
    return std::isfinite(number) ? toText(number) : "";
}

std::string csvLine(const std::vector<std::string>& cells) {
    return fmt::format("{}\n", fmt::join(cells, ","));
}

} // namespace

Json rowJson(const Row& row) {
    Json json{{"source", row.source}};
    if (row.frame)
        json["frame"] = *row.frame;
    json["status"] = row.prediction ? "ok" : "error";
    if (!row.prediction)
        json["message"] = row.prediction.error().message.text();
    const Prediction prediction = row.prediction.value_or(Prediction());
    json["top"] = arrayOf(prediction.top, classJson);
    json["boxes"] = Json::array();
    if (!prediction.outputs.empty())
        json["outputs"] = arrayOf(prediction.outputs, statisticsJson);
    return json;
}

std::string rowText(const Row& row) {
    std::string line = row.frame ? fmt::format("{} #{}", row.source, *row.frame) : row.source;
    if (!row.prediction)
        return printable(line) + "  error\n";
    std::vector<std::string> parts;
    for (const ScoredClass& scored : row.prediction->top)
        parts.push_back(fmt::format(
            "{} {:.1f}%", scored.label.empty() ? "class " + toText(scored.index) : scored.label,
            100 * scored.score));
    for (const OutputStatistics& output : row.prediction->outputs)
        parts.push_back(fmt::format("{} {} from {:.4g} to {:.4g}", output.name,
                                    toText(output.shape), output.minimum, output.maximum));
    return printable(fmt::format("{}  {}", line, fmt::join(parts, " | "))) + '\n';
}

CsvLayout::CsvLayout(const Predictor& predictor) : titles_{"source", "frame", "status", "message"} {
    if (predictor.recipe().decoding == Decoding::Classes) {
        for (int rank = 1; rank <= predictor.recipe().topClasses; ++rank)
            for (const char* field : {"index", "label", "score"})
                titles_.push_back(fmt::format("{}_{}", field, rank));
        return;
    }
    for (const Port& output : predictor.program().outputs)
        for (const char* field : {"shape", "min", "max", "mean"})
            titles_.push_back(csvCell(output.name + '_' + field));
}

std::string CsvLayout::header() const {
    return csvLine(titles_);
}

std::string CsvLayout::line(const Row& row) const {
    std::vector<std::string> cells{
        csvCell(row.source), row.frame ? toText(*row.frame) : "", row.prediction ? "ok" : "error",
        row.prediction ? "" : csvCell(row.prediction.error().message.text())};
    const Prediction prediction = row.prediction.value_or(Prediction());
    for (const ScoredClass& scored : prediction.top)
        cells.insert(cells.end(),
                     {toText(scored.index), csvCell(scored.label), csvNumber(scored.score)});
    for (const OutputStatistics& output : prediction.outputs)
        cells.insert(cells.end(),
                     {fmt::format("{}", fmt::join(output.shape, "x")), csvNumber(output.minimum),
                      csvNumber(output.maximum), csvNumber(output.mean)});
    cells.resize(titles_.size());
    return csvLine(cells);
}

} // namespace arenascope::cli
