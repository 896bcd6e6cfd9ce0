#pragma once

#include "engine/jobs/job.h"
#include "engine/memory/planner.h"

namespace arenascope {

struct PlannedBuffer {
    std::string name;
    std::uint64_t offset = 0;
    BufferRequest request;
};

/// A model's or a table's.
struct PlannedArena {
    std::uint64_t arenaBytes = 0;
    std::uint64_t lowerBoundBytes = 0;
    std::uint64_t noReuseBytes = 0;
    std::vector<PlannedBuffer> buffers;
};

struct PlanReport {
    std::shared_ptr<const Program> program; ///< Null for a table of buffers.
    PlannedArena host;
    std::optional<PlannedArena> device;
};

Result<PlanReport> perform(const PlanRequest& request, const JobControl& control = {});

ReportTable buffersTable(const PlannedArena& arena, Message title);
Json jsonOf(const PlanReport& report);

} // namespace arenascope
