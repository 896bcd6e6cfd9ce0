#pragma once

#include "engine/compile/sized_graph.h"

namespace arenascope {

/// How a batch within the maximum is cut into groups.
enum class Grouping {
    Whole,     ///< Not at all.
    PerThread, ///< Each thread gets whole rows, so that little passes between their caches.
    ForDevice, ///< Only where a group takes long enough to upload to be worth overlapping.
};

using GraphMaker = std::function<Result<SizedGraph>()>;

struct BatchPlan {
    SizedGraph sized;
    /// The same under the same proof, in groups that stay in one core's cache and so need the least
    /// memory. Null unless those are smaller. It refers to the model and the options.
    GraphMaker inSmallGroups;
};

/// Finds the best way to run a changing batch that is provably right: a fixed batch is opened, and
/// independent rows are planned a group at a time. `asWritten` is as `lowerForSizes`, and is called
/// once at most. `options.threads` must not be left to the default.
Result<BatchPlan> planBatching(const Model& model, const CompileOptions& options,
                               const GraphMaker& asWritten, Grouping grouping);

/// A looped graph rewritten for any batch up to `most` and proven, or the reason why it cannot be.
/// The rewrite is checked against single runs of `trial`: the same model, at sizes that can run.
Result<SizedGraph> openFixedBatch(const Model& model, const SizedGraph& looped, Index most,
                                  const SizedGraph& trial);

/// What keeps a model from taking any batch in one run, in groups if need be; null if nothing does.
/// It packs no weights and runs nothing. `options` are as for `compile`.
std::optional<Error> findBatchObstacle(const Model& model, CompileOptions options);

} // namespace arenascope
