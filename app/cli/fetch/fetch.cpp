#include "engine/jobs/fetch/fetch.h"

#include "app/cli/interrupt.h"
#include "app/cli/printing.h"

namespace arenascope::cli {
namespace {

std::string fetchText(const FetchReport& report) {
    return report.fetched ? report.fetched->model.string() + '\n' : tableText(tableOf(report));
}

DownloadListener printingDownloads() {
    const auto onProgress = [shown = std::string()](const hub::Progress& progress) mutable {
        if (std::exchange(shown, progress.file) != progress.file)
            printMessage("Downloading " + progress.file + " (" + bytesToText(progress.total) + ")");
        showProgress(progress.bytes >> 10, progress.total >> 10, "KiB");
    };
    const auto onWait = [](std::chrono::seconds wait) {
        printMessage("Waiting " + toText(wait.count()) + " s, as the server asks");
    };
    return {onProgress, onWait};
}

} // namespace

Result<ExitStatus> execute(const FetchRequest& request, Output output) {
    JobControl control = printingNotices();
    const InterruptWatch interrupt;
    control.stop = interrupt.token();
    const Result<FetchReport> report = perform(request, control, printingDownloads());
    if (!report && report.error().kind == ErrorKind::Cancelled) {
        printMessage("Interrupted; the same command goes on from here.");
        return ExitStatus::Failed;
    }
    printReport(TRY(report), output, fetchText);
    return ExitStatus::Done;
}

} // namespace arenascope::cli
