#pragma once

#include "engine/compile/assign_backends.h"
#include "engine/compile/sized_graph.h"

namespace arenascope {

/// The back ends that a compilation may use, with their options checked.
struct BackendChoice {
    Backends backends;             ///< The one that was asked for, then those to fall back on.
    bool takesWholeModels = false; ///< Of the first.

    /// Whether the first one gets this model as one node.
    bool handsOverWhole(const Model& model) const;
};

Result<BackendChoice> chooseBackends(const CompileOptions& options, int threads);

/// As `lowerForSizes`, but what we cannot lower is left as it is written for a back end that reads
/// the model itself. So is all of it, where the first takes whole models.
Result<SizedGraph> lowerFor(const BackendChoice& choice, const std::shared_ptr<const Model>& model,
                            const CompileOptions& options);

} // namespace arenascope
