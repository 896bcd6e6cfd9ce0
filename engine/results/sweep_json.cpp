#include "engine/results/sweep_json.h"

#include "engine/results/sweep_table.h"
#include "engine/tables/figure_text.h"

namespace arenascope {
namespace {

Json identityJson(const ModelIdentity& identity) {
    return {{"model", identity.model},
            {"untrained", identity.untrained},
            {"sha256", orNull(identity.sha256)},
            {"weights_sha256", orNull(identity.weightsSha256)}};
}

} // namespace

Json hostJson(const std::string& host) {
    return host.empty() ? Json() : Json(host);
}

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
    Json json{{"backend", setting.backend},
              {"batch", setting.batch},
              {"threads", setting.threads},
              {"dims", setting.dims},
              {"precision", precisionJson(setting.precision)}};
    if (!setting.model.empty())
        json["model"] = setting.model;
    return json;
}

Json trialJson(const Trial& trial) {
    return {{"peak_bytes", trial.peakBytes},
            {"samples_ms", trial.samplesMs},
            {"yardstick_ms", trial.yardstickMs}};
}

Json sweepJson(const SweepResult& result, const Budget& budget) {
    const NamedSweep only{.result = &result};
    Json json{{"schema", 1}};
    json.update(identityJson(result));
    json.update(Json{{"others", arrayOf(result.others, identityJson)},
                     {"host", hostJson(result.host)},
                     {"date", result.date},
                     {"machine", machineJson(result.machine)},
                     {"threads_by_default", result.threadsByDefault},
                     {"warnings", arrayOf(result.warnings, std::mem_fn(&Message::text))},
                     {"interrupted", result.cancelled},
                     {"points", sweepTable({&only, 1}, budget, measuredText).json()}});
    return json;
}

} // namespace arenascope
