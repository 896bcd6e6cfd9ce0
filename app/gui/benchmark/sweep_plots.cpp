#include "app/gui/benchmark/sweep_plots.h"

#include "app/gui/session/messages.h"
#include "engine/results/sweep_charts.h"
#include "widgets/text.h"

namespace arenascope {
namespace {

/// `figure` writes what the chart shows of a point, with its unit.
SweepPlot plotOf(const Chart& chart, std::span<const SweepRow> rows,
                 QString (*figure)(const SweepPoint&)) {
    PlotData data{.logarithmicX = true,
                  .limit = chart.limit,
                  .xTitle = oneLine(translated(chart.xTitle)),
                  .placeholder = SweepPlot::tr("Not measured")};
    for (const Index tick : chart.xTicks)
        data.xTicks.push_back({placeOfSize(tick), Units::exact(tick)});
    for (const ChartLine& line : chart.lines) {
        QStringList name;
        for (const Message& part : line.name)
            name << translated(part);
        PlotSeries series{oneLine(joinParts(name)), static_cast<int>(data.series.size()),
                          PlotSeries::Style::Dots};
        for (const auto& [x, y, high, row] : line.points) {
            const SweepPoint& point = *rows[row].point;
            series.points.push_back(
                {placeOfSize(x), y, high,
                 joinParts({series.name, SweepPlot::tr("batch %1").arg(point.setting.batch),
                            figure(point)}),
                 static_cast<int>(row)});
        }
        data.series.push_back(std::move(series));
    }
    return {translated(chart.title), std::move(data)};
}

} // namespace

std::array<SweepPlot, SweepPlot::kCount> SweepPlot::of(std::span<const NamedSweep> sweeps,
                                                       const Budget& budget) {
    const SweepCharts charts = chartsOf(sweeps, budget);
    const std::vector<SweepRow> rows = rowsOf(sweeps);
    return {plotOf(charts.latency, rows,
                   [](const SweepPoint& at) { return Units::milliseconds(at.latency.medianMs); }),
            plotOf(charts.throughput, rows,
                   [](const SweepPoint& at) {
                       return (at.tokens ? tr("%1 tokens/s") : tr("%1 items/s"))
                           .arg(Units::number(at.throughput()));
                   }),
            plotOf(charts.memory, rows,
                   [](const SweepPoint& at) { return Units::bytes(*at.memoryBytes); })};
}

} // namespace arenascope
