#pragma once

#include "engine/graph/lowering.h"

namespace arenascope::mxnet {

/// What MXNet's operators mean at inference, by the names of every version.
const std::shared_ptr<const Dialect>& dialect();

} // namespace arenascope::mxnet
