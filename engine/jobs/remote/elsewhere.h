#pragma once

#include "engine/jobs/capacity/capacity.h"
#include "engine/jobs/machine.h"
#include "engine/jobs/peak.h"
#include "engine/jobs/profile.h"
#include "engine/jobs/sweep.h"
#include "engine/jobs/verify.h"

// What `perform` does for a request with a host. Where it takes a report, that has what is known
// here, and comes back complete.

namespace arenascope {

Result<MachineReport> describeElsewhere(const std::string& host, const JobControl& control);
Result<PeakReport> performElsewhere(PeakRequest request, const JobControl& control);
Result<ProfileReport> performElsewhere(ProfileRequest request, ProfileReport report,
                                       const JobControl& control);
Result<VerifyReport> performElsewhere(VerifyRequest request, VerifyReport report,
                                      const JobControl& control);

/// If these two are cancelled or cut off, they give what had come by then.
Result<SweepReport> performElsewhere(SweepRequest request, const JobControl& control,
                                     const PointListener& onPoint, const BeginListener& onBegin);
Result<CapacityReport> performElsewhere(CapacityRequest request,
                                        std::span<const std::shared_ptr<const Model>> models,
                                        CapacityReport report, const JobControl& control,
                                        const CapacityListener& onUpdate);

} // namespace arenascope
