#pragma once

#include "engine/measure/workload.h"

namespace arenascope {

/// A workload for as many of some batch sizes as memory allows.
struct FittingLoad {
    Result<Workload> workload;
    CompileOptions options;     ///< What it was loaded with.
    std::vector<Index> batches; ///< Those that it was loaded for.
    double loadMs = 0;
    std::map<Index, Error> refusals; ///< By the largest batch of each attempt that failed.

    /// Why a batch was left out, or null.
    const Error* refusalOf(Index batch) const;
};

/// As `Workload::load`, but if the largest batch is too much for the host or the card, it looks
/// for the largest that is not. A maximum above all the batches is the user's, and is not lowered.
FittingLoad loadWhatFits(const std::shared_ptr<const Model>& model, const CompileOptions& options,
                         std::span<const Index> batches, const MeasureControl& control,
                         const NamedTensors& inputs);

} // namespace arenascope
