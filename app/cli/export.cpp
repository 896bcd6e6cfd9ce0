#include "engine/jobs/export.h"

#include "app/cli/printing.h"
#include "engine/jobs/verify.h"

namespace arenascope::cli {
namespace {

std::string exportText(const ExportReport& report) {
    FactSheet facts;
    facts.add("Model", modelTitle(*report.model));
    facts.add("File", report.file);
    facts.add("Opset", countText(report.opset()));
    facts.add("Nodes", countText(std::ssize(report.written->graph.nodes)));
    facts.add("Outputs", report.error ? "agree with the original's, to " + errorText(*report.error)
                                      : "not checked");
    return facts.text();
}

} // namespace

Result<ExitStatus> execute(const ExportRequest& request, Output output) {
    printReport(TRY(perform(request, printingNotices())), output, exportText);
    return ExitStatus::Done;
}

} // namespace arenascope::cli
