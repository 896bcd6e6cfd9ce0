#pragma once

#include "engine/backends/cpu/peak.h"
#include "engine/measure/profile.h"
#include "widgets/plot.h"

#include <QCoreApplication>

#include <set>

namespace arenascope {

/// Each step that multiplies, against what the machine can compute in its precision, and fetch.
class Roofline {
    Q_DECLARE_TR_FUNCTIONS(Roofline)

public:
    Roofline(const Profile& profile, cpu::Peak peak) : profile_(profile), peak_(std::move(peak)) {}

    /// A point's id is its step.
    PlotData chart() const;
    QString summary() const;

private:
    /// A step that has no precision, or one without a peak, is held against float32's.
    Precision roofOf(const StepProfile& step) const;
    /// Those of the steps that multiply, and float32's if there is none.
    std::set<Precision> roofs() const;
    /// The FLOP for each byte at which arithmetic becomes the limit.
    double ridge(Precision roof) const { return peak_.gflops.at(roof) / peak_.gigabytesPerSecond; }

    const Profile& profile_;
    cpu::Peak peak_;
};

} // namespace arenascope
