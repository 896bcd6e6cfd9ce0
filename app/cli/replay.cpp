#include "engine/jobs/replay.h"

#include "app/cli/interrupt.h"
#include "app/cli/printing.h"

namespace arenascope::cli {
namespace {

std::string replayText(const ReplayReport& report) {
    FactSheet facts;
    facts.add("Model", modelTitle(*report.model));
    addCardFacts(facts, report.program);
    facts.add(totalsTable({report}), 0);
    addCardMemory(facts, report.result.cardMemory);
    return facts.text() + '\n' + tableText(batchesTable(report));
}

} // namespace

Result<ExitStatus> execute(const ReplayRequest& request, Output output) {
    JobControl control = printingNotices();
    control.model = TRY(modelFor(request.model, control));
    const InterruptWatch interrupt;
    control.stop = interrupt.token();
    const ReplayReport report = TRY(perform(request, control));
    if (report.result.cancelled)
        printMessage("Interrupted after " + countText(report.result.runs) + " runs.");
    printReport(report, output, replayText);
    return ExitStatus::Done;
}

} // namespace arenascope::cli
