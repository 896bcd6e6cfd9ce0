#include "engine/jobs/predict/predict.h"

#include "app/cli/interrupt.h"
#include "app/cli/printing.h"

#include <fmt/format.h>

namespace arenascope::cli {
namespace {

/// With no output file, the rows were all that there is to print.
std::string predictText(const PredictReport& report) {
    if (report.output.empty())
        return {};
    FactSheet facts;
    facts.add("Model", modelTitle(*report.model));
    if (report.second)
        facts.add("Then", modelTitle(*report.second));
    facts.add("Recipe", report.recipe);
    facts.add("Images", countText(report.images));
    if (report.resumed > 0)
        facts.add("Done before", countText(report.resumed));
    facts.add("Errors", countText(report.errors));
    if (report.dropped)
        facts.add("Dropped", countText(report.dropped));
    facts.add("Images/s", measuredText(report.imagesPerSecond()));
    if (const Accuracy::Tally& tally = report.accuracyOfFile; tally.images > 0) {
        const auto shareText = [&](Index right) {
            return fmt::format("{:.1f}% of {}", 100.0 * right / tally.images,
                               countText(tally.images));
        };
        facts.add("Top-1", shareText(tally.top1));
        if (report.listsTop5)
            facts.add("Top-5", shareText(tally.top5));
    }
    facts.add("Output", report.output);
    return facts.text();
}

Status printRows(bool onlyFaults, std::span<const Row> rows, ResultKind kind) {
    for (const Row& row : rows) {
        if (!onlyFaults)
            printResult(rowText(row, kind));
        if (!row.prediction)
            printError(inFile(row.source, row.prediction).error());
        else if (const Message& why = row.prediction->contradiction; !why.empty())
            printWarning({.message = why, .file = row.source});
    }
    return flushResults();
}

void showImagesDone(Index done, std::optional<Index> total, bool areFrames) {
    showProgress(done, total, areFrames ? "frames" : "images");
}

} // namespace

Result<ExitStatus> execute(const PredictRequest& request, Output output) {
    const std::stop_source stop;
    JobControl control = printingNotices();
    control.stop = stop.get_token();
    std::optional<InterruptWatch> interrupt;
    const PredictListener listener{
        .onBegin = [&] { interrupt.emplace(stop); },
        .onProgress = showImagesDone,
        .onRows = std::bind_front(printRows, output == Output::Json || !request.output.empty()),
        .keepsRows = output == Output::Json};
    const PredictReport report = TRY(perform(request, control, listener));
    if (report.interrupted)
        printMessage("Interrupted after " + countText(report.images) + " images.");
    printReport(report, output, predictText);
    return report.errors == 0 ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace arenascope::cli
