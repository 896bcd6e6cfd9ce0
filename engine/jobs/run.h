#pragma once

#include "engine/jobs/job.h"

namespace arenascope {

struct WrittenOutput {
    std::string name;
    DataType type = DataType::Undefined;
    Shape shape;
    std::string file;
};

struct RunReport {
    std::shared_ptr<const Model> model;
    std::vector<Fallback> fallbacks;
    std::vector<WrittenOutput> outputs;
};

/// Runs once, and writes the outputs. Every input must have a file.
Result<RunReport> perform(const RunRequest& request, const JobControl& control = {});

ReportTable tableOf(const RunReport& report);
Json jsonOf(const RunReport& report);

} // namespace arenascope
