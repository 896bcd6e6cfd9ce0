#pragma once

#include "engine/compile/assign_backends.h"
#include "engine/compile/sized_graph.h"

namespace arenascope {

/// Optimises, prepares and plans a graph whose sizes are settled. It leaves `Program::model` null.
Result<Program> buildProgram(const Model& model, SizedGraph sized, const Backends& backends,
                             PrepareContext context);

} // namespace arenascope
