#include "engine/jobs/peak.h"

#include "engine/core/system.h"

namespace arenascope {

Result<PeakReport> perform(const PeakRequest& request, const JobControl& /*control*/) {
    const int threads = request.threads.value_or(defaultThreads());
    return PeakReport{describeMachine(), threads, TRY(cpu::measurePeak(threads))};
}

Json jsonOf(const PeakReport& report) {
    Json json = startReport();
    json["machine"] = machineJson(report.machine);
    json["threads"] = report.threads;
    json["gflops"] = report.peak.gflops;
    json["gigabytes_per_s"] = report.peak.gigabytesPerSecond;
    return json;
}

} // namespace arenascope
