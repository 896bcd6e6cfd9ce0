#pragma once

#include "engine/runtime/assign_backends.h"
#include "engine/runtime/sized_graph.h"

namespace arenascope {

/// Optimises, prepares and plans a graph whose sizes are settled. It leaves `Program::model` null.
Result<Program> buildProgram(const Model& model, SizedGraph sized, const Backends& backends,
                             PrepareContext context);

} // namespace arenascope
