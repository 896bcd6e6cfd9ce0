#include "engine/jobs/compare.h"

#include "app/cli/printing.h"

namespace arenascope::cli {
namespace {

std::string comparisonText(const CompareReport& report) {
    return report.answer().text() + "\n\n" + tableText(tableOf(report)) +
           notesText(report.found.notes);
}

} // namespace

Result<ExitStatus> execute(const CompareRequest& request, Output output) {
    const CompareReport report = TRY(perform(request));
    printReport(report, output, comparisonText);
    return request.failAbovePercent && report.found.fail() ? ExitStatus::CheckFailed
                                                           : ExitStatus::Done;
}

} // namespace arenascope::cli
