#pragma once

#include "engine/jobs/project/project.h"

namespace arenascope {

struct WrittenReport {
    std::string file;
    std::vector<Message> answers;
};

/// One HTML file that needs no other. It measures nothing, but opens and compiles each model, and
/// runs it on a few pictures of its source if that is a file or a folder.
Result<WrittenReport> writeReport(const Project& project, const std::string& file,
                                  const JobControl& control = {});

/// A model is swept and profiled first.
Result<WrittenReport> perform(const ReportRequest& request, const JobControl& control = {});
Json jsonOf(const WrittenReport& report);

} // namespace arenascope
