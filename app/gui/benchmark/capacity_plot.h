#pragma once

#include "engine/jobs/capacity/capacity.h"
#include "widgets/plot.h"

#include <QCoreApplication>

namespace arenascope {

/// Latency against load, for the best setting of each model and back end: the queueing model's
/// line, and a dot for each load that was played.
struct CapacityPlot {
    Q_DECLARE_TR_FUNCTIONS(CapacityPlot)

public:
    /// Other machines join in where they were asked the same kind of question.
    static PlotData of(const CapacityReport& report,
                       const std::map<std::string, CapacityReport>& otherMachines);
};

} // namespace arenascope
