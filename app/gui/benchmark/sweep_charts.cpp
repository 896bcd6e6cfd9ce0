#include "app/gui/benchmark/sweep_charts.h"

#include "app/gui/session/messages.h"
#include "widgets/text.h"

#include <set>

namespace arenascope {
namespace {

constexpr double kMebibyte = 1 << 20;

/// What the x axis shows, and what tells the lines apart.
class SweepAxis {
public:
    explicit SweepAxis(std::span<const SweepTable::Row> rows) {
        std::set<Index> batches;
        std::set<int> threads;
        for (const auto& [point, origin] : rows) {
            batches.insert(point->setting.batch);
            threads.insert(point->setting.threads);
            if (!point->setting.dims.empty())
                dim_ = point->setting.dims.begin()->first;
        }
        threadsVary_ = threads.size() > 1;
        if (batches.size() > 1 || std::ranges::any_of(rows, [&](const auto& row) {
                return !row.point->setting.dims.contains(dim_);
            }))
            dim_.clear();
        isThreads_ = batches.size() == 1 && threadsVary_ && dim_.empty();
    }

    QString title() const {
        return !dim_.empty() ? oneLine(qt(dim_))
               : isThreads_  ? SweepCharts::tr("Threads")
                             : SweepCharts::tr("Batch");
    }

    Index valueOf(const Setting& setting) const {
        return !dim_.empty() ? setting.dims.at(dim_) : isThreads_ ? setting.threads : setting.batch;
    }

    QString lineOf(const SweepTable::Row& row) const {
        const Setting& setting = row.point->setting;
        QStringList parts{row.origin, qt(backendText(setting.backend, setting.precision))};
        if (threadsVary_ && !isThreads_)
            parts << SweepCharts::tr("%n thread(s)", nullptr, setting.threads);
        for (const auto& [name, size] : setting.dims)
            if (name != dim_)
                parts << qt(name) + '=' + QString::number(size);
        return oneLine(joinParts(parts));
    }

private:
    std::string dim_;
    bool threadsVary_ = false;
    bool isThreads_ = false;
};

std::array<std::optional<PlotPoint>, SweepCharts::kCount> figuresOf(const SweepPoint& point) {
    return {PlotPoint{.y = point.latency.medianMs,
                      .high = point.latency.p90HighMs.value_or(point.latency.maxMs),
                      .toolTip = Units::milliseconds(point.latency.medianMs)},
            PlotPoint{.y = point.itemsPerSecond,
                      .toolTip =
                          SweepCharts::tr("%1 items/s").arg(Units::number(point.itemsPerSecond))},
            point.memoryBytes
                ? std::optional(PlotPoint{.y = *point.memoryBytes / kMebibyte,
                                          .toolTip = Units::bytes(*point.memoryBytes)})
                : std::nullopt};
}

void addToLine(PlotData& chart, const QString& name, PlotPoint point) {
    auto line = std::ranges::find(chart.series, name, &PlotSeries::name);
    if (line == chart.series.end())
        line = chart.series.insert(
            line, {name, static_cast<int>(chart.series.size()), PlotSeries::Style::Dots});
    const auto place = std::ranges::upper_bound(line->points, point.x, {}, &PlotPoint::x);
    line->points.insert(place, std::move(point));
}

} // namespace

std::array<QString, SweepCharts::kCount> SweepCharts::titles() {
    return {tr("Latency per batch (ms), up to p90's bound"), tr("Throughput (items/s)"),
            tr("Peak memory (MiB)")};
}

std::array<PlotData, SweepCharts::kCount> SweepCharts::of(std::span<const SweepTable::Row> rows,
                                                          const Budget& budget) {
    const SweepAxis axis(rows);
    PlotData blank{.logarithmicX = true, .xTitle = axis.title(), .placeholder = tr("Not measured")};
    std::set<Index> values;
    for (const SweepTable::Row& row : rows)
        values.insert(axis.valueOf(row.point->setting));
    for (const Index value : values)
        blank.xTicks.push_back({static_cast<double>(value), Units::exact(value)});

    std::array<PlotData, kCount> charts{blank, blank, blank};
    for (int id = 0; id < std::ssize(rows); ++id) {
        const SweepPoint& point = *rows[id].point;
        if (point.failure)
            continue;
        const QString line = axis.lineOf(rows[id]);
        for (std::size_t chart = 0; std::optional<PlotPoint> & figure : figuresOf(point)) {
            if (figure) {
                figure->x = static_cast<double>(axis.valueOf(point.setting));
                figure->id = id;
                figure->toolTip =
                    joinParts({line, tr("batch %1").arg(point.setting.batch), figure->toolTip});
                addToLine(charts[chart], line, *figure);
            }
            ++chart;
        }
    }
    charts.front().limit = budget.latencyMs;
    if (budget.memoryBytes)
        charts.back().limit = *budget.memoryBytes / kMebibyte;
    return charts;
}

} // namespace arenascope
