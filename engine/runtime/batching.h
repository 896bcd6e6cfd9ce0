#pragma once

#include "engine/runtime/sized_graph.h"

namespace arenascope {

/// Whether a batch within the maximum is cut into groups that stay in the CPU's cache.
enum class Grouping { Small, Whole };

/// Takes what `lowerForSizes` gave, and finds the best way to run a changing batch that is provably
/// right: a fixed batch is opened, and independent rows are planned a group at a time.
Result<SizedGraph> planBatching(const Model& model, const CompileOptions& options,
                                SizedGraph asWritten, Grouping grouping);

/// A looped graph rewritten for any batch up to `most`, proven and checked against single runs, or
/// the reason why it cannot be.
Result<SizedGraph> openFixedBatch(const Model& model, const SizedGraph& looped, Index most);

} // namespace arenascope
