#pragma once

#include "engine/insight/comparing/time_differences.h"
#include "engine/jobs/job.h"
#include "engine/measure/profile.h"

namespace arenascope {

struct ProfileReport {
    /// Ours, and then those of other runtimes' own profilers.
    std::vector<Profile> profiles;
    std::vector<std::string> peers;   ///< The back ends of those others.
    std::optional<Error> peerFailure; ///< Why one that was asked for is missing.
    Machine machine;
    std::string host;
    std::shared_ptr<const Model> model;

    // With a second model.
    std::shared_ptr<const Model> other;
    std::optional<Profile> otherProfile;
    TimeComparison comparison;
};

/// It does not write the trace, so that a front can show the profile even if that fails.
Result<ProfileReport> perform(const ProfileRequest& request, const JobControl& control = {});
/// Writes it, if the request names a file.
Status saveTrace(const ProfileRequest& request, const ProfileReport& report);

/// A row for each step, in the order in which they run.
ReportTable stepsTable(const Profile& profile);
/// A row for each operator, the slowest first.
ReportTable operatorsTable(const Profile& profile);
/// A row for each block, the largest difference first.
ReportTable tableOf(const TimeComparison& comparison);
Json jsonOf(const ProfileReport& report);

} // namespace arenascope
