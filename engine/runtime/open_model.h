#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// Opens a file or "sample:NAME". It reads no weights, and succeeds for a graph that cannot run.
Result<std::shared_ptr<const Model>> openModel(const std::string& source);

/// Each as `openModel` takes it.
std::vector<std::string> availableSamples();

} // namespace arenascope
