#include "engine/jobs/tensors.h"

#include "app/cli/printing.h"

namespace arenascope::cli {
namespace {

std::string tensorsText(const TensorsReport& report) {
    const ExaminedTensor* first = report.firstNonFinite();
    const std::string answer = first != nullptr
                                   ? "The first NaN or infinity is in " + printable(first->name)
                                   : "None of the tensors has a NaN or an infinity";
    return answer + ".\n" + (report.tensors.empty() ? "" : '\n' + tableText(tableOf(report)));
}

} // namespace

Result<ExitStatus> execute(const TensorsRequest& request, Output output) {
    printReport(TRY(perform(request, printingNotices())), output, tensorsText);
    return ExitStatus::Done;
}

} // namespace arenascope::cli
