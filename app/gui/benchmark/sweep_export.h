#pragma once

#include "engine/results/sweep_table.h"

#include <QByteArray>

namespace arenascope {

/// Sweeps as a file, which is the same for every user. Its extension chooses: .csv, the charts as
/// .png or .svg, or a report as .html.
Result<QByteArray> exportedSweeps(const QString& file, std::span<const NamedSweep> sweeps,
                                  const Budget& budget);

} // namespace arenascope
