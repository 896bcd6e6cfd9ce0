#include "app/gui/benchmark/roofline.h"

#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <cmath>

namespace arenascope {

Precision Roofline::roofOf(const StepProfile& step) const {
    return step.precision && peak_.gflops.contains(*step.precision) ? *step.precision
                                                                    : Precision::Float32;
}

std::set<Precision> Roofline::roofs() const {
    std::set<Precision> used;
    for (const StepProfile& step : profile_.steps)
        if (step.flops > 0)
            used.insert(roofOf(step));
    return used.empty() ? std::set{Precision::Float32} : used;
}

PlotData Roofline::chart() const {
    std::map<Precision, PlotSeries> steps;
    double least = ridge(*roofs().begin()) / 4;
    double most = ridge(*roofs().rbegin()) * 4;
    constexpr double kLargestRadius = 9;
    double longestMs = 0;
    for (const StepProfile& step : profile_.steps)
        longestMs = std::max(longestMs, step.ms);
    for (int id = 0; id < std::ssize(profile_.steps); ++id) {
        const StepProfile& step = profile_.steps[id];
        if (step.gflops() <= 0 || step.bytes <= 0)
            continue;
        const double intensity = step.flops / step.bytes;
        least = std::min(least, intensity);
        most = std::max(most, intensity);
        steps[roofOf(step)].points.push_back(
            {.x = intensity,
             .y = step.gflops(),
             .toolTip = joinParts({qt(step.name), qt(step.kernel), Units::milliseconds(step.ms),
                                   tr("%1 GFLOP/s").arg(Units::number(step.gflops()))}),
             .id = id,
             .radius = 2 + kLargestRadius * std::sqrt(step.ms / longestMs),
             .label = oneLine(qt(step.name))});
    }
    PlotData data{.logarithmicX = true, .logarithmicY = true, .xTitle = tr("FLOP per byte moved")};
    for (int power = std::ilogb(least); power <= std::ilogb(most) + 1; ++power) {
        const double tick = std::ldexp(1, power);
        data.xTicks.push_back({tick, numberLocale().toString(tick, 'f', std::max(0, -power))});
    }
    const double left = data.xTicks.front().value;
    for (int colour = 0; const Precision roof : roofs()) {
        const double gflops = peak_.gflops.at(roof);
        data.series.push_back({.name = tr("%1 peak").arg(qt(toText(roof))),
                               .colour = colour,
                               .points = {{left, left * peak_.gigabytesPerSecond},
                                          {ridge(roof), gflops},
                                          {data.xTicks.back().value, gflops}}});
        steps[roof].style = PlotSeries::Style::Points;
        steps[roof].colour = colour++;
        data.series.push_back(steps[roof]);
    }
    return data;
}

QString Roofline::summary() const {
    double flops = 0;
    double fetchingMs = 0;
    for (const StepProfile& step : profile_.steps) {
        flops += step.flops;
        fetchingMs += step.flops < ridge(roofOf(step)) * step.bytes ? step.ms : 0;
    }
    QStringList peaks;
    for (const Precision roof : roofs())
        peaks << tr("%1 GFLOP/s in %2").arg(Units::number(peak_.gflops.at(roof)), qt(toText(roof)));
    return tr("A run does %1 GFLOP/s; the peak is %2, and %3 GB/s. Steps that are bound by "
              "memory take %4 of its time. One can pass the roof by Winograd's method, or when "
              "its data is in a cache.")
        .arg(Units::number(flops / profile_.runMs / 1e6), peaks.join(", "),
             Units::number(peak_.gigabytesPerSecond),
             Units::percent(fetchingMs / profile_.stepsMs()));
}

} // namespace arenascope
