#pragma once

#include "engine/capacity/capacity.h"
#include "engine/jobs/job.h"

namespace arenascope {

/// What a worker does for each frame.
struct Duty {
    /// Null if the sizes are the options' own.
    std::function<Result<ShapeChoices>(const Model&, const ShapeChoices&)> chooseSizes;
    std::function<Result<Server>(const std::shared_ptr<const Program>&, const CompileOptions&)>
        makeServer;
};

/// The model alone on seeded inputs, or with a source all from decoding to the recipe's result.
/// `control` must outlive these two.
Result<Duty> dutyOf(const CapacityRequest& request, const JobControl& control);

decltype(Deployment::load) crewLoaderFor(std::shared_ptr<const Model> model, CompileOptions options,
                                         Duty duty, const JobControl& control);

} // namespace arenascope
