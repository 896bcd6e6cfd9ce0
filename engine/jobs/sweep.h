#pragma once

#include "engine/jobs/job.h"
#include "engine/results/sweep_table.h"

namespace arenascope {

struct SweepReport {
    SweepResult result;
    Budget budget;
    std::optional<Error> failure; ///< Why another machine gave only some of the points.
};

/// As `sweep`, with trials in new processes. It writes none of the request's files, so that a front
/// can show the results even if saving them fails.
Result<SweepReport> perform(const SweepRequest& request, const JobControl& control = {},
                            const PointListener& onPoint = {}, const BeginListener& onBegin = {});

/// To be asked before the sweep: whether its files can be written, and replace nothing of value.
Status checkFiles(const SweepRequest& request, const JobControl& control);
/// Part of a sweep never replaces a file, which may hold a whole one: it goes to FILE.interrupted.
Status saveFiles(const SweepRequest::Files& files, const SweepReport& report,
                 const JobControl& control);

Json jsonOf(const SweepReport& report);

} // namespace arenascope
