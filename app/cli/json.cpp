#include "app/cli/json.h"

#include "app/cli/terminal.h"

namespace arenascope::cli {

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

Json startReport(const Model* model) {
    Json report{{"schema", 1}};
    if (model != nullptr) {
        report["model"] = model->source;
        report["untrained"] = model->untrained;
    }
    return report;
}

std::string jsonText(const Json& json, int indent) {
    // ASCII only, so that no name can carry a C1 control character to a terminal.
    return json.dump(indent, ' ', true, Json::error_handler_t::replace) + '\n';
}

void printJson(const Json& report) {
    printResult(jsonText(report, 2));
}

} // namespace arenascope::cli
