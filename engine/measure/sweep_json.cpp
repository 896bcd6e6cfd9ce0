#include "engine/measure/sweep_json.h"

namespace arenascope {
namespace {

Json pointJson(const SweepPoint& point) {
    Json shapes = Json::object();
    for (const auto& [name, shape] : point.shapes)
        shapes[name] = shapeJson(shape);
    Json figures{{"shapes", shapes},
                 {"median_ms", point.latency.medianMs},
                 {"median_low_ms", point.medianRange.low},
                 {"median_high_ms", point.medianRange.high},
                 {"p90_ms", orNull(point.latency.p90Ms)},
                 {"p90_low_ms", orNull(point.latency.p90LowMs)},
                 {"p90_high_ms", orNull(point.latency.p90HighMs)},
                 {"p99_ms", orNull(point.latency.p99Ms)},
                 {"min_ms", point.latency.minMs},
                 {"max_ms", point.latency.maxMs},
                 {"load_ms", point.loadMs},
                 {"first_ms", point.firstMs},
                 {"warm_up_runs", point.warmUpRuns},
                 {"items_per_s", point.itemsPerSecond},
                 {"memory_bytes", orNull(point.memoryBytes)},
                 {"heap_calls_per_run", orNull(point.heapCallsPerRun)}};
    figures["build_ms"] = orNull(point.buildMs);
    figures.update(cardTimesJson(point.cardTimes));
    if (point.failure)
        for (Json& figure : figures)
            figure = nullptr;

    Json json = settingJson(point.setting);
    json["card"] = point.card.empty() ? Json() : Json(point.card);
    json["samples"] = point.samplesMs.size();
    json["rounds"] = point.roundSizes.size();
    json.update(figures);
    json["verified"] = orNull(point.verified);
    json["relative_error"] = orNull(point.relativeError);
    json["batching"] = orNull(batchingName(point.batching));
    json["fallbacks"] = fallbacksJson(point.fallbacks);
    json["error"] = point.failure ? Json(point.failure->text()) : Json();
    return json;
}

} // namespace

Json shapeJson(const Shape& shape) {
    return arrayOf(shape, std::identity());
}

Json fallbacksJson(std::span<const Fallback> fallbacks) {
    return arrayOf(fallbacks, [](const Fallback& fallback) {
        return Json{{"node", fallback.node},
                    {"op", fallback.op},
                    {"backend", fallback.backend},
                    {"reason", fallback.reason.text()}};
    });
}

Json machineJson(const Machine& machine) {
    return {{"processor", machine.processor},
            {"cores", machine.cores},
            {"memory_bytes", machine.memoryBytes},
            {"system", machine.system},
            {"instruction_set", machine.engine.instructionSet},
            {"version", machine.version},
            {"build", machine.build},
            {"libraries", machine.engine.libraries}};
}

Json cardTimesJson(const std::optional<CardTimes>& times) {
    return {{"upload_ms", times ? Json(times->uploadMs) : Json()},
            {"compute_ms", times ? Json(times->computeMs) : Json()},
            {"download_ms", times ? Json(times->downloadMs) : Json()}};
}

Json precisionJson(std::optional<Precision> precision) {
    return precision ? Json(toText(*precision)) : Json();
}

Json settingJson(const Setting& setting) {
    return {{"backend", setting.backend},
            {"batch", setting.batch},
            {"threads", setting.threads},
            {"dims", setting.dims},
            {"precision", precisionJson(setting.precision)}};
}

Json trialJson(const Trial& trial) {
    return {{"peak_bytes", trial.peakBytes},
            {"samples_ms", trial.samplesMs},
            {"yardstick_ms", trial.yardstickMs}};
}

Json sweepJson(const SweepResult& result) {
    return {{"schema", 1},
            {"model", result.model},
            {"untrained", result.untrained},
            {"sha256", orNull(result.sha256)},
            {"weights_sha256", orNull(result.weightsSha256)},
            {"date", result.date},
            {"machine", machineJson(result.machine)},
            {"threads_by_default", result.threadsByDefault},
            {"warnings", arrayOf(result.warnings, std::mem_fn(&Message::text))},
            {"interrupted", result.cancelled},
            {"points", arrayOf(result.points, pointJson)}};
}

} // namespace arenascope
