#include "engine/results/sweep_json.h"

#include "engine/results/sweep_table.h"
#include "engine/tables/figure_text.h"

namespace arenascope {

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

Json sweepJson(const SweepResult& result, const Budget& budget) {
    const NamedSweep only{.result = &result};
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
            {"points", sweepTable({&only, 1}, budget, measuredText).json()}};
}

} // namespace arenascope
