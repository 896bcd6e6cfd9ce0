#pragma once

#include "engine/compile/compile.h"
#include "engine/load/inspection.h"

namespace arenascope {

/// As `inspect`, but a node that falls back under these options is no problem. To find that out, it
/// may load another runtime and try such nodes on it.
Result<Inspection> inspectForRunning(const std::shared_ptr<const Model>& model,
                                     const CompileOptions& options,
                                     const std::stop_token& stop = {});

} // namespace arenascope
