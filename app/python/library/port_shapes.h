#pragma once

#include "app/python/library/runner.h"
#include "engine/execute/program.h"

namespace arenascope::bridge {

/// As `Runner::outputShapes`. An error names the input at fault.
Result<std::vector<Shape>> outputShapesFor(const Program& program,
                                           std::span<const python::Array> inputs);

} // namespace arenascope::bridge
