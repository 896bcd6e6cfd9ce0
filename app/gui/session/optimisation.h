#pragma once

#include "app/gui/session/workspace.h"
#include "engine/jobs/scoring/quantize.h"
#include "engine/requests/field.h"

namespace arenascope {

/// What the Optimise page has found out about a model. The Graph page shows its layers.
struct ModelOptimisation : ModelState {
    /// Of a mere scoring, it has only the board.
    std::optional<QuantizeReport> report;
    DataRequest data; ///< That the report is of, as is the recipe.
    std::string recipe;
    std::vector<Words> commands; ///< That gave the report: one, and one more for each added model.
    std::weak_ptr<WorkspaceModel> result;
    bool saved = false;
    std::set<std::string> keptInFloat; ///< For the next run.

    bool hasResults() const override { return report.has_value(); }
    bool hasUnsavedResults() const override { return hasResults() && !saved; }

    /// Null unless that node is part of a layer that has been measured.
    const QuantizeReport::Layer* layerAt(SourceId node) const {
        if (!report)
            return nullptr;
        const auto found =
            std::ranges::find_if(report->layers, [&](const QuantizeReport::Layer& layer) {
                return std::ranges::count(layer.sources, node) > 0;
            });
        return found != report->layers.end() ? &*found : nullptr;
    }
};

} // namespace arenascope
