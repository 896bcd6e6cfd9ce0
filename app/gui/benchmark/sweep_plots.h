#pragma once

#include "engine/results/sweep_table.h"
#include "widgets/plot.h"

#include <QCoreApplication>

namespace arenascope {

/// One of a sweep's charts, as the window draws it. A point's id is its row.
struct SweepPlot {
    Q_DECLARE_TR_FUNCTIONS(SweepPlot)

public:
    static constexpr std::size_t kCount = 3;

    /// Latency, throughput and memory.
    static std::array<SweepPlot, kCount> of(std::span<const NamedSweep> sweeps,
                                            const Budget& budget);

    QString title;
    PlotData data;
};

} // namespace arenascope
