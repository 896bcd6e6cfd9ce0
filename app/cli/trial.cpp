#include "engine/jobs/trial.h"

#include "app/cli/printing.h"
#include "engine/results/results_file.h"

namespace arenascope::cli {

/// The sweep that started it reads the last line.
Result<ExitStatus> execute(const TrialRequest& request, Output /*output*/) {
    const Result<TrialReport> report = perform(request, printingNotices());
    if (!report)
        printError(report.error());
    printResult(report ? jsonText(jsonOf(*report), -1) : trialFailureText(report.error()));
    return report ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace arenascope::cli
