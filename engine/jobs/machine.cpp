#include "engine/jobs/machine.h"

#include "engine/core/system.h"
#include "engine/jobs/remote/elsewhere.h"

namespace arenascope {

Result<MachineReport> describeMachine(const std::string& host, const JobControl& control) {
    if (!host.empty())
        return describeElsewhere(host, control);
    return MachineReport{describeMachine(), defaultThreads(), listBackends()};
}

Json jsonOf(const MachineReport& report) {
    Json json = startReport();
    json.update(machineJson(report.machine));
    json["backends"] = usableAmong(report.backends);
    Json& unusable = json["unusable_backends"] = Json::object();
    for (const ListedBackend& backend : report.backends)
        if (backend.whyUnusable)
            unusable[backend.name] = backend.whyUnusable->text();
    return json;
}

} // namespace arenascope
