#pragma once

#include "engine/compile/backend_list.h"
#include "engine/jobs/job.h"

namespace arenascope {

/// What a machine has to offer.
struct MachineReport {
    Machine machine;
    int defaultThreads = 1;
    std::vector<ListedBackend> backends;
};

/// The empty host is this machine. It may take seconds.
Result<MachineReport> describeMachine(const std::string& host, const JobControl& control);

Json jsonOf(const MachineReport& report);

} // namespace arenascope
