#pragma once

#include "engine/graph/format.h"

namespace arenascope {

/// Opens a file in any format of `formatTable`, or "sample:NAME". It reads no weights, and
/// succeeds for a graph that cannot run.
Result<std::shared_ptr<const Model>> openModel(const std::string& source,
                                               const OpenOptions& options = {});

} // namespace arenascope
