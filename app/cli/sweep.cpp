#include "engine/jobs/sweep.h"

#include "app/cli/interrupt.h"
#include "app/cli/printing.h"
#include "engine/measure/advice.h"

#include <fmt/format.h>

namespace arenascope::cli {
namespace {

std::string sweepText(const SweepReport& report) {
    const SweepResult& result = report.result;
    const NamedSweep only{.result = &result};
    const std::string answer =
        sentencesText(answerOf({&only, 1}, report.budget, measuredText).sentences);
    FactSheet facts;
    facts.add("Model", result.untrained ? result.model + " (untrained)" : result.model);
    addMachine(facts, result.machine, result.host);
    return answer + '\n' + facts.text() + '\n' +
           tableText(sweepTable({&only, 1}, report.budget, measuredText));
}

/// Each point's first turn, each failure, and the start of each later round.
PointListener printingProgress() {
    return [round = 0](const SweepPoint& point, const SweepProgress& progress) mutable {
        if (std::exchange(round, progress.round) < progress.round && progress.round > 1)
            printMessage(fmt::format("Round {}; up to {:.0f} s left", progress.round,
                                     std::ceil(progress.mostSecondsLeft)));
        if (progress.round > 1 && !point.failure)
            return;
        printMessage(
            fmt::format("[{}/{}] {}, batch {}: {}", progress.point + 1, progress.points,
                        lineName(point).text(), point.setting.batch,
                        point.failure ? "failed" : measuredText(point.latency.medianMs) + " ms"));
        if (point.failure)
            printError(*point.failure);
        else if (point.differs())
            printWarning({.message = Message("the outputs differ from cpu-plain's: the relative "
                                             "error is {}",
                                             *point.relativeError)});
    };
}

ExitStatus statusOf(const SweepReport& report) {
    const std::vector<SweepPoint>& points = report.result.points;
    if (std::ranges::any_of(points, [](const SweepPoint& at) { return at.failure.has_value(); }))
        return ExitStatus::Failed;
    return advise(points, report.budget).best == nullptr ||
                   std::ranges::any_of(points, &SweepPoint::differs)
               ? ExitStatus::CheckFailed
               : ExitStatus::Done;
}

} // namespace

Result<ExitStatus> execute(const SweepRequest& request, Output output) {
    JobControl control = printingNotices();
    control.model = TRY(modelFor(request.model, control));
    TRY(checkFiles(request, control));
    const InterruptWatch interrupt;
    control.stop = interrupt.token();
    const SweepReport report = TRY(perform(request, control, printingProgress()));
    printWarnings(report.result.warnings);
    if (report.result.cancelled)
        printMessage(
            fmt::format("Interrupted; {} points have samples.", report.result.points.size()));
    printReport(report, output, sweepText);
    TRY(saveFiles(request.files, report, control));
    if (report.failure)
        return Failure(*report.failure);
    return statusOf(report);
}

} // namespace arenascope::cli
