#include "engine/jobs/predict/predict_report.h"

namespace arenascope {
namespace {

Json accuracyJson(const Accuracy::Tally& tally, bool listsTop5) {
    if (tally.images == 0)
        return {};
    const auto images = static_cast<double>(tally.images);
    return {{"images", tally.images},
            {"top_1", tally.top1 / images},
            {"top_5", listsTop5 ? Json(tally.top5 / images) : Json()}};
}

/// In milliseconds.
Json stageTimesJson(const StageSeconds& seconds) {
    return {{"decode", seconds.decode * 1000},
            {"prepare", seconds.prepare * 1000},
            {"infer", seconds.infer * 1000},
            {"interpret", seconds.interpret * 1000},
            {"second", seconds.second * 1000}};
}

Json predictedBatchJson(const PredictReport::Batch& batch) {
    return {
        {"images", batch.images}, {"crops", batch.crops}, {"stages", stageTimesJson(batch.stages)}};
}

} // namespace

std::optional<double> PredictReport::imagesPerSecond() const {
    return wallSeconds > 0 ? std::optional(images / wallSeconds) : std::nullopt;
}

Json jsonOf(const PredictReport& report) {
    Json json = startReport(report.model.get());
    json["fallbacks"] = fallbacksJson(report.fallbacks);
    json["recipe"] = report.recipe;
    json["interrupted"] = report.interrupted;
    json["images"] = report.images;
    json["errors"] = report.errors;
    json["resumed"] = report.resumed;
    json["dropped"] = orNull(report.dropped);
    json["total_ms"] = report.wallSeconds * 1000;
    json["images_per_s"] = orNull(report.imagesPerSecond());
    json["stage_totals"] = stageTimesJson(report.stages);
    json["heap_calls"] = orNull(report.heapCalls);
    json["accuracy"] = accuracyJson(report.accuracy, report.listsTop5);
    json["accuracy_all"] = accuracyJson(report.accuracyOfFile, report.listsTop5);
    json["output"] = report.output.empty() ? Json() : Json(report.output);
    json["rows"] = report.rows;
    if (report.batches)
        json["batches"] = arrayOf(*report.batches, predictedBatchJson);
    return json;
}

} // namespace arenascope
