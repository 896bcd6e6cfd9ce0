#pragma once

#include "engine/insight/model_advice.h"
#include "engine/jobs/job.h"

namespace arenascope {

struct InspectReport {
    Inspection inspection;
    std::vector<Finding> findings;
    std::vector<ModelAdvice> advice;
};

/// A graph that cannot run is no error: its faults are findings.
Result<InspectReport> perform(const InspectRequest& request, const JobControl& control = {});

/// A row for each node, by SourceId.
ReportTable nodeTable(const Inspection& inspection);
Json jsonOf(const InspectReport& report);

} // namespace arenascope
