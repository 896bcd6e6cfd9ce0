#include "app/gui/memory/memory_history.h"

#include "widgets/text.h"

#include <cmath>

namespace arenascope {

void MemoryHistory::add(const Sample& sample) {
    constexpr double kSecondsKept = 30;
    samples_.push_back(sample);
    while (samples_.front().seconds < sample.seconds - kSecondsKept)
        samples_.pop_front();
}

PlotData MemoryHistory::chart() const {
    if (samples_.empty())
        return {};
    const double now = samples_.back().seconds;
    const auto line = [&](const QString& name, int colour, std::size_t Sample::* field) {
        PlotSeries series{name, colour, PlotSeries::Style::Steps};
        for (const Sample& sample : samples_) {
            const auto bytes = static_cast<double>(sample.*field);
            series.points.push_back({.x = sample.seconds - now,
                                     .y = bytes / (1 << 20),
                                     .toolTip = joinParts({name, Units::bytes(bytes),
                                                           tr("batch %1").arg(sample.batch)})});
        }
        return series;
    };
    PlotData data{.series = {line(tr("process"), 1, &Sample::residentBytes),
                             line(tr("engine"), 0, &Sample::engineBytes)}};

    const int span = std::max(1, static_cast<int>(std::ceil(now - samples_.front().seconds)));
    const int every = wholeTickStep(span, 6);
    for (Index ago = roundUp(span, every); ago > 0; ago -= every)
        data.xTicks.push_back({static_cast<double>(-ago), tr("−%1 s").arg(ago)});
    data.xTicks.push_back({0, tr("now")});
    return data;
}

} // namespace arenascope
