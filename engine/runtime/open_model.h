#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// Opens a file or "sample:NAME". It reads no weights, and succeeds for a graph that cannot run.
Result<std::shared_ptr<const Model>> openModel(const std::string& source);

} // namespace arenascope
