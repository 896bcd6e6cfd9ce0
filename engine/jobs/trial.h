#pragma once

#include "engine/jobs/job.h"

namespace arenascope {

struct TrialReport {
    std::shared_ptr<const Model> model;
    Trial trial;
};

/// Its memory is right only in a process that does nothing else: `trialsOf` starts those.
Result<TrialReport> perform(const TrialRequest& request, const JobControl& control = {});

Json jsonOf(const TrialReport& report);

} // namespace arenascope
