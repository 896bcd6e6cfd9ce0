#pragma once

#include "engine/insight/comparing/model_diff.h"
#include "engine/jobs/job.h"

namespace arenascope {

struct DiffReport {
    std::shared_ptr<const Model> model;
    std::shared_ptr<const Model> other;
    ModelDiff diff;
    std::vector<Message> summary;
};

Result<DiffReport> perform(const DiffRequest& request, const JobControl& control = {});

/// A row for each change.
ReportTable tableOf(const ModelDiff& diff);
Json jsonOf(const DiffReport& report);

} // namespace arenascope
