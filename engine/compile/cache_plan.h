#pragma once

#include "engine/backends/backend.h"
#include "engine/compile/sized_graph.h"

namespace arenascope {

/// Sets `sized.cache` if the model has one. Where the graph and the back end allow, it rewrites the
/// graph and its ports so that the cache grows in place.
Status planCache(const Model& model, const CompileOptions& options, const Backend& backend,
                 SizedGraph& sized);

} // namespace arenascope
