#include "engine/jobs/peak.h"

#include "app/cli/printing.h"

namespace arenascope::cli {
namespace {

std::string peakText(const PeakReport& report) {
    FactSheet facts;
    facts.add("Threads", toText(report.threads));
    facts.add("Arithmetic", measuredText(report.peak.gflops) + " GFLOP/s in float32, with " +
                                report.machine.engine.instructionSet);
    facts.add("Memory", measuredText(report.peak.gigabytesPerSecond) + " GB/s, reading");
    return facts.text();
}

} // namespace

Result<ExitStatus> execute(const PeakRequest& request, Output output) {
    printReport(TRY(perform(request)), output, peakText);
    return ExitStatus::Done;
}

} // namespace arenascope::cli
