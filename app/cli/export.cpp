#include "engine/jobs/export.h"

#include "app/cli/printing.h"

namespace arenascope::cli {
namespace {

std::string exportText(const ExportReport& report) {
    FactSheet facts;
    facts.add("Model", modelTitle(*report.model));
    facts.add("File", report.file);
    facts.add("Opset", countText(report.opset()));
    facts.add("Nodes", countText(std::ssize(report.written.graph.nodes)));
    return facts.text();
}

} // namespace

Result<ExitStatus> execute(const ExportRequest& request, Output output) {
    printReport(TRY(perform(request, printingNotices())), output, exportText);
    return ExitStatus::Done;
}

} // namespace arenascope::cli
