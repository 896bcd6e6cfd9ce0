#include "engine/jobs/run.h"

#include "app/cli/printing.h"

namespace arenascope::cli {
namespace {

std::string runText(const RunReport& report) {
    FactSheet facts;
    facts.add("Model", modelTitle(*report.model));
    return facts.text() + '\n' + tableText(tableOf(report));
}

} // namespace

Result<ExitStatus> execute(const RunRequest& request, Output output) {
    printReport(TRY(perform(request, printingNotices())), output, runText);
    return ExitStatus::Done;
}

} // namespace arenascope::cli
