#include "engine/jobs/peak.h"

#include "app/cli/printing.h"

namespace arenascope::cli {
namespace {

std::string peakText(const PeakReport& report) {
    FactSheet facts;
    addMachine(facts, report.machine, report.host);
    facts.add("Threads", toText(report.threads));
    for (const auto& [precision, gflops] : report.peak.gflops)
        facts.add("Arithmetic in " + toText(precision), measuredText(gflops) + " GFLOP/s");
    facts.add("Memory", measuredText(report.peak.gigabytesPerSecond) + " GB/s, reading");
    return facts.text();
}

} // namespace

Result<ExitStatus> execute(const PeakRequest& request, Output output) {
    printReport(TRY(perform(request, printingNotices())), output, peakText);
    return ExitStatus::Done;
}

} // namespace arenascope::cli
