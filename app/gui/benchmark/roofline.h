#pragma once

#include "engine/backends/cpu/peak.h"
#include "engine/measure/profile.h"
#include "widgets/plot.h"

#include <QCoreApplication>

namespace arenascope {

/// Each step that multiplies, against what the machine can compute and fetch.
class Roofline {
    Q_DECLARE_TR_FUNCTIONS(Roofline)

public:
    Roofline(const Profile& profile, const cpu::Peak& peak) : profile_(profile), peak_(peak) {}

    /// A point's id is its step.
    PlotData chart() const;
    QString summary() const;

private:
    /// The FLOP for each byte at which arithmetic becomes the limit.
    double ridge() const { return peak_.gflops / peak_.gigabytesPerSecond; }

    const Profile& profile_;
    cpu::Peak peak_;
};

} // namespace arenascope
