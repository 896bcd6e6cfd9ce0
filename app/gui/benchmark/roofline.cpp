#include "app/gui/benchmark/roofline.h"

#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <cmath>

namespace arenascope {

PlotData Roofline::chart() const {
    PlotSeries steps{.style = PlotSeries::Style::Points};
    double least = ridge() / 4;
    double most = ridge() * 4;
    for (int id = 0; id < std::ssize(profile_.steps); ++id) {
        const StepProfile& step = profile_.steps[id];
        if (step.gflops() <= 0 || step.bytes <= 0)
            continue;
        const double intensity = step.flops / step.bytes;
        least = std::min(least, intensity);
        most = std::max(most, intensity);
        steps.points.push_back(
            {.x = intensity,
             .y = step.gflops(),
             .toolTip = joinParts({qt(step.name), qt(step.kernel), Units::milliseconds(step.ms),
                                   tr("%1 GFLOP/s").arg(Units::number(step.gflops()))}),
             .id = id});
    }
    PlotData data{.logarithmicX = true, .logarithmicY = true, .xTitle = tr("FLOP per byte moved")};
    for (int power = std::ilogb(least); power <= std::ilogb(most) + 1; ++power) {
        const double tick = std::ldexp(1, power);
        data.xTicks.push_back({tick, numberLocale().toString(tick, 'f', std::max(0, -power))});
    }
    const double left = data.xTicks.front().value;
    data.series = {{.name = tr("peak"),
                    .colour = 1,
                    .points = {{left, left * peak_.gigabytesPerSecond},
                               {ridge(), peak_.gflops},
                               {data.xTicks.back().value, peak_.gflops}}},
                   steps};
    return data;
}

QString Roofline::summary() const {
    double flops = 0;
    double fetchingMs = 0;
    for (const StepProfile& step : profile_.steps) {
        flops += step.flops;
        fetchingMs += step.flops < ridge() * step.bytes ? step.ms : 0;
    }
    return tr("A run does %1 GFLOP/s; the peak is %2 GFLOP/s and %3 GB/s. Steps that are bound by "
              "memory take %4 of its time. One can pass the roof by Winograd's method, or when "
              "its data is in a cache.")
        .arg(Units::number(flops / profile_.runMs / 1e6), Units::number(peak_.gflops),
             Units::number(peak_.gigabytesPerSecond),
             Units::percent(fetchingMs / profile_.stepsMs()));
}

} // namespace arenascope
