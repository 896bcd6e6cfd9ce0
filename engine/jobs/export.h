#pragma once

#include "engine/jobs/job.h"

namespace arenascope {

struct ExportReport {
    std::shared_ptr<const Model> model;
    std::string file;
    Model written;

    std::optional<Index> opset() const;
};

Result<ExportReport> perform(const ExportRequest& request, const JobControl& control = {});

Json jsonOf(const ExportReport& report);

} // namespace arenascope
