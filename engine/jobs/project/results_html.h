#pragma once

#include "engine/jobs/project/project.h"

// The parts of a report that come from what was measured.

namespace arenascope {

std::vector<Message> answersOf(const ProjectModel& model);
/// Sweeps, layers, capacity and accuracy.
std::string resultsHtml(const ProjectModel& model);
/// The machines, and the commands that repeat each result.
std::string originsHtml(const Project& project);

} // namespace arenascope
