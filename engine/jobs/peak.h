#pragma once

#include "engine/backends/cpu/peak.h"
#include "engine/jobs/job.h"

namespace arenascope {

struct PeakReport {
    Machine machine;
    int threads = 0;
    cpu::Peak peak;
    std::string host;
};

Result<PeakReport> perform(const PeakRequest& request, const JobControl& control = {});

Json jsonOf(const PeakReport& report);

} // namespace arenascope
