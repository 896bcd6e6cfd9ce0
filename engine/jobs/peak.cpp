#include "engine/jobs/peak.h"

#include "engine/core/system.h"
#include "engine/jobs/remote/elsewhere.h"

namespace arenascope {

Result<PeakReport> perform(const PeakRequest& request, const JobControl& control) {
    if (!request.host.empty())
        return performElsewhere(request, control);
    const int threads = request.threads.value_or(defaultThreads());
    const cpu::Peak peak = TRY(cpu::measurePeak(threads));
    return PeakReport{describeMachine(), threads, peak};
}

Json jsonOf(const PeakReport& report) {
    Json json = startReport();
    json.update(placeJson(report.machine, report.host));
    json["threads"] = report.threads;
    json["gflops"] = report.peak.gflops.at(Precision::Float32);
    for (const auto& [precision, gflops] : report.peak.gflops)
        json["gflops_by_precision"][toText(precision)] = gflops;
    json["gigabytes_per_s"] = report.peak.gigabytesPerSecond;
    return json;
}

} // namespace arenascope
