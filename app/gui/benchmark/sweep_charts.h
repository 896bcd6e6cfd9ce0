#pragma once

#include "app/gui/benchmark/sweep_table.h"
#include "engine/measure/advice.h"
#include "widgets/plot.h"

#include <QCoreApplication>

namespace arenascope {

/// A sweep's latency, throughput and memory, for the window and for export. A point's id is its
/// row.
class SweepCharts {
    Q_DECLARE_TR_FUNCTIONS(SweepCharts)

public:
    static constexpr std::size_t kCount = 3;

    static std::array<QString, kCount> titles();
    static std::array<PlotData, kCount> of(std::span<const SweepTable::Row> rows,
                                           const Budget& budget);
};

} // namespace arenascope
