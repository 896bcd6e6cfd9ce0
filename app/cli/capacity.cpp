#include "app/cli/interrupt.h"
#include "app/cli/printing.h"
#include "engine/jobs/capacity/capacity_report.h"

namespace arenascope::cli {
namespace {

std::string capacityText(const CapacityReport& report) {
    FactSheet facts;
    facts.add("Model", modelTitle(*report.model));
    addMachine(facts, report.machine, report.host);
    if (const ServingOption* best = report.best())
        facts.add(stagesTable(best->runs.front().run, !report.source.empty()), 0);
    return sentencesText(answerOf(report, measuredText)) + '\n' + facts.text() + '\n' +
           tableText(tableOf(report, measuredText));
}

/// A line for each load that has been played.
CapacityListener printingRuns() {
    return [printed = std::map<std::size_t, std::size_t>()](const CapacityReport& report) mutable {
        for (std::size_t place = 0; const ServingOption& option : report.result.options)
            if (std::exchange(printed[place++], option.runs.size()) < option.runs.size())
                printMessage(deploymentName(option.setting) + ", " + crewName(option).text() +
                             ": " +
                             outcomeOf(option.runs.back(), report.goal, measuredText).text());
    };
}

} // namespace

Result<ExitStatus> execute(const CapacityRequest& request, Output output) {
    JobControl control = printingNotices();
    control.model = TRY(modelFor(request.model, control));
    const InterruptWatch interrupt;
    control.stop = interrupt.token();
    const CapacityReport report = TRY(perform(request, control, printingRuns()));
    printWarnings(report.result.warnings);
    printReport(report, output, capacityText);
    if (report.failure)
        return Failure(*report.failure);
    return report.fits() ? ExitStatus::Done : ExitStatus::CheckFailed;
}

} // namespace arenascope::cli
