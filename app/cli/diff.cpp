#include "engine/jobs/diff.h"

#include "app/cli/printing.h"

namespace arenascope::cli {
namespace {

std::string diffText(const DiffReport& report) {
    using enum NodeChange::Kind;
    const ModelDiff& diff = report.diff;
    std::string text =
        diff.changes.empty()
            ? "The graphs and their weights are the same.\n"
            : Message("{} added, {} removed, {} changed, {} the same.\n", diff.count(Added),
                      diff.count(Removed), diff.count(Changed), diff.unchanged)
                  .text();
    if (diff.renamed > 0)
        text += countText(diff.renamed) + " nodes have other names.\n";
    text += notesText(report.summary);
    return diff.changes.empty() ? text : text + '\n' + tableText(tableOf(diff));
}

} // namespace

Result<ExitStatus> execute(const DiffRequest& request, Output output) {
    const DiffReport report = TRY(perform(request, printingNotices()));
    printReport(report, output, diffText);
    return request.failsOnChange && !report.diff.changes.empty() ? ExitStatus::CheckFailed
                                                                 : ExitStatus::Done;
}

} // namespace arenascope::cli
