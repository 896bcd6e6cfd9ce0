#pragma once

#include "engine/jobs/job.h"
#include "engine/measure/replay.h"

namespace arenascope {

struct ReplayReport {
    std::shared_ptr<const Model> model;
    std::string backend;
    Strategy strategy = Strategy::Arena;
    ProgramFacts program; ///< Blank if it was cancelled while loading.
    ReplayResult result;

    /// Whether the back end handles a changing batch itself, in memory of its own.
    bool isAnotherRuntime() const;
};

Result<ReplayReport> perform(const ReplayRequest& request, const JobControl& control = {});

/// A row for each way that a sequence was played.
ReportTable totalsTable(std::vector<ReplayReport> reports);
/// A row for each batch size.
ReportTable batchesTable(const ReplayReport& report);
Json jsonOf(const ReplayReport& report);

} // namespace arenascope
