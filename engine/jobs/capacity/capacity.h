#pragma once

#include "engine/capacity/capacity.h"
#include "engine/jobs/job.h"

namespace arenascope {

struct CapacityReport {
    std::shared_ptr<const Model> model;
    Load load;
    LatencyGoal goal;
    std::string source;
    std::string host;
    Machine machine;
    CapacityResult result;
    std::optional<Error> failure; ///< Why another machine gave only part of it.

    /// Null until a load has been played.
    const ServingOption* best() const;
    bool fits() const { return best() != nullptr && best()->fits(); }
};

/// Gets the report so far, between runs.
using CapacityListener = std::function<void(const CapacityReport&)>;

Result<CapacityReport> perform(const CapacityRequest& request, const JobControl& control = {},
                               const CapacityListener& onUpdate = {});

} // namespace arenascope
