#include "engine/jobs/project/report.h"

#include "app/cli/printing.h"
#include "app/cli/terminal.h"

namespace arenascope::cli {

Result<ExitStatus> execute(const ReportRequest& request, Output output) {
    printReport(
        TRY(perform(request, printingNotices())), output,
        +[](const WrittenReport& report) { return printable("Wrote " + report.file) + '\n'; });
    return ExitStatus::Done;
}

} // namespace arenascope::cli
