#pragma once

#include "engine/load/input_shapes.h"

namespace arenascope {

/// Goes by the names of the dimensions, and by what the layers do along each axis. Axis 0 of the
/// first input is the batch unless one of those says otherwise.
BatchAxes findBatchAxes(const Model& model);

} // namespace arenascope
