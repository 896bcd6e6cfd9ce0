#pragma once

#include "engine/jobs/project/project.h"

namespace arenascope {

/// The parts of a report that need the model itself. What fails is said in its place.
struct ModelHtml {
    std::string description; ///< Its overview, advice and memory.
    std::string pictures;
};

ModelHtml describeModel(const ProjectModel& model, const std::shared_ptr<const Model>& original,
                        const JobControl& control);

} // namespace arenascope
