#include "app/cli/json.h"

#include "app/cli/terminal.h"

namespace arenascope::cli {

Json startReport(const Model* model) {
    Json report{{"schema", 1}};
    if (model != nullptr) {
        report["model"] = model->source;
        report["untrained"] = model->untrained;
    }
    return report;
}

void printJson(const Json& report) {
    printResult(jsonText(report, 2));
}

} // namespace arenascope::cli
