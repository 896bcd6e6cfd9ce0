#pragma once

#include "engine/measure/point.h"
#include "engine/measure/workload.h"
#include "engine/verify/layer_check.h"

namespace arenascope {

/// Holds a sweep's outputs against the plain path's. What it is given must outlive it.
class OutputCheck {
public:
    OutputCheck(const std::shared_ptr<const Model>& model, const NamedTensors& inputs,
                const MeasureControl& control)
        : model_(model), inputs_(inputs), control_(control) {}

    /// `workload` has just run at the point's batch, which is among its `batches`. Where the plain
    /// path cannot load or run the model, the point stays unchecked. So it does where an output
    /// is random or unstable and the others agree, and then this gives the reason.
    std::optional<Message> mark(const Workload& workload, const CompileOptions& options,
                                std::span<const Index> batches, SweepPoint& point);

private:
    bool roundingExplains(double error, const CompileOptions& options, Setting setting);
    Result<LayerCheck> checkLayersAtOwnBatch(CompileOptions options) const;

    const std::shared_ptr<const Model>& model_;
    const NamedTensors& inputs_;
    const MeasureControl& control_;
    /// The dimensions and the largest batch of `plain_`, and whether its cache grows in place.
    std::tuple<std::map<std::string, Index>, Index, bool> plainKey_;
    std::optional<Result<Workload>> plain_;
    std::map<Setting, Result<LayerCheck>> layerChecks_; ///< Each serves all batches.
};

} // namespace arenascope
