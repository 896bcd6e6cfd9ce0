#include "engine/jobs/scoring/quantize.h"

namespace arenascope {
namespace {

std::optional<Index> samplesToSettle(const QuantizeReport& report) {
    return report.board.entries[*report.best].standing->difference->photosToSettle(
        -report.maxDrop, report.board.samples);
}

Message gainText(const Scoreboard& board, const ScoreboardEntry& entry, DecimalWriter write) {
    const Message speed("is {} times as fast",
                        write(entry.time->speedup, entry.time->speedup < 1.2 ? 2 : 1));
    const std::optional<std::size_t> before = board.entries.front().fileBytes;
    return !before ? speed
                   : Message("{} and {}% of the size", speed,
                             write(100 * static_cast<double>(*entry.fileBytes) /
                                       static_cast<double>(*before),
                                   0));
}

} // namespace

bool QuantizeReport::isWithinLimit(const ScoreboardEntry& entry) const {
    constexpr double kRounding = 1e-9;
    return entry.drop().value_or(0) <= maxDrop + kRounding;
}

std::vector<Message> answerOf(const QuantizeReport& report, DecimalWriter write) {
    const Scoreboard& board = report.board;
    const ScoreboardEntry& best = board.entries[*report.best];
    const Message gain = gainText(board, best, write);
    const Message loss = lossText(board, best, write);
    std::vector<Message> sentences;
    if (!report.file.empty())
        sentences.push_back(Message("The new model ({}) {}. It {}.", best.name, gain, loss));
    else if (!best.time->isFaster)
        sentences.push_back(
            Message("No int8 model is surely faster on {} here. The fastest ({}) {}, and {}.",
                    board.backend, best.name, gain, loss));
    else
        sentences.push_back(
            Message("No faster model is within the limit. The closest ({}) {}, and {}.", best.name,
                    gain, loss));

    if (report.file.empty() && best.time->isFaster && report.isWithinLimit(best))
        sentences.push_back(
            Message("Its outputs stray too far to trust that on {} samples.", board.samples));
    if (!board.isLabelled)
        sentences.push_back(Message(
            "There are no labels, so it was judged by its agreement with the float model."));
    if (!board.isLabelled && report.file.empty() && best.time->isFaster)
        sentences.push_back(Message("That counts every changed answer as a loss, so give it "
                                    "labels, or let it lose more."));
    if (const std::optional<Index> needed = samplesToSettle(report); needed && best.time->isFaster)
        sentences.push_back(
            Message("About {} samples would settle whether it is within the limit.", *needed));
    return sentences;
}

ReportTable layersTable(const QuantizeReport& report) {
    using Layer = QuantizeReport::Layer;
    std::vector<Layer> layers = report.layers;
    std::ranges::stable_sort(layers, std::greater(), &Layer::sensitivity);
    TableBuilder<Layer> table(std::move(layers));
    table.add("name", Message("Layer"), &Layer::name);
    table.add("precision", Message("Precision"), [](const Layer& layer) {
        return toText(layer.isInt8 ? Precision::Int8 : Precision::Float32);
    });
    table.add("sensitivity", Message("Error in int8, %"), [](const Layer& layer) {
        return layer.sensitivity ? Cell(*layer.sensitivity, Figure{100 * *layer.sensitivity})
                                 : Cell();
    });
    return table.finish();
}

Json jsonOf(const QuantizeReport& report) {
    const ScoreboardEntry& best = report.board.entries[*report.best];
    const Confidence gain = best.standing->difference->interval;
    Json json = jsonOf(report.board);
    json["file"] = report.file.empty() ? Json() : Json(report.file);
    json["best"] = *report.best;
    json["before"] = report.board.entries.front().standing->value();
    json["after"] = best.standing->value();
    json["drop"] = {{"value", *best.drop()}, {"low", 0 - gain.high}, {"high", 0 - gain.low}};
    json["max_drop"] = report.maxDrop;
    json["images_to_settle"] = orNull(samplesToSettle(report));
    json["output_error"] = report.bestError;
    json["max_output_error"] = report.mostError;
    json["speedup"] = best.time->speedup;
    json["calibration_images"] = report.calibrationSamples;
    json["total_ms"] = report.seconds * 1000;
    json["layers"] = layersTable(report).json();
    json["changed"] = changedTable(*best.standing).json();
    return json;
}

} // namespace arenascope
