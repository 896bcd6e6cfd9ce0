#include "engine/results/sweep_charts.h"

#include "engine/compile/backend_list.h"

#include <set>

namespace arenascope {
namespace {

constexpr double kMebibyte = 1 << 20;

/// What the x axis shows, and what tells the lines apart.
class SweepAxis {
public:
    explicit SweepAxis(std::span<const SweepRow> rows) {
        std::set<Index> batches;
        std::set<int> threads;
        for (const auto& [sweep, point] : rows) {
            batches.insert(point->setting.batch);
            threads.insert(point->setting.threads);
            if (!point->setting.dims.empty())
                dim_ = point->setting.dims.begin()->first;
        }
        threadsVary_ = threads.size() > 1;
        if (batches.size() > 1 || std::ranges::any_of(rows, [&](const SweepRow& row) {
                return !row.point->setting.dims.contains(dim_);
            }))
            dim_.clear();
        isThreads_ = batches.size() == 1 && threadsVary_ && dim_.empty();
    }

    Message title() const {
        return !dim_.empty() ? Message("{}", dim_)
               : isThreads_  ? Message("Threads")
                             : Message("Batch");
    }

    Index valueOf(const Setting& setting) const {
        return !dim_.empty() ? setting.dims.at(dim_) : isThreads_ ? setting.threads : setting.batch;
    }

    std::vector<Message> lineOf(const SweepRow& row) const {
        const Setting& setting = row.point->setting;
        std::vector<Message> parts;
        if (!row.sweep.name.empty())
            parts.push_back(Message("{}", row.sweep.name));
        parts.push_back(Message("{}", backendText(setting.backend, setting.precision)));
        if (threadsVary_ && !isThreads_)
            parts.push_back(setting.threads == 1 ? Message("1 thread")
                                                 : Message("{} threads", setting.threads));
        for (const auto& [name, size] : setting.dims)
            if (name != dim_)
                parts.push_back(Message("{}={}", name, size));
        return parts;
    }

private:
    std::string dim_;
    bool threadsVary_ = false;
    bool isThreads_ = false;
};

void addToLine(Chart& chart, const std::vector<Message>& name, const ChartPoint& point) {
    auto line = std::ranges::find_if(chart.lines, [&](const ChartLine& other) {
        return std::ranges::equal(name, other.name, {}, &Message::text, &Message::text);
    });
    if (line == chart.lines.end())
        line = chart.lines.insert(line, {name});
    line->points.insert(std::ranges::upper_bound(line->points, point.x, {}, &ChartPoint::x), point);
}

} // namespace

SweepCharts chartsOf(std::span<const NamedSweep> sweeps, const Budget& budget) {
    const std::vector<SweepRow> rows = rowsOf(sweeps);
    const SweepAxis axis(rows);
    std::set<Index> values;
    for (const SweepRow& row : rows)
        values.insert(axis.valueOf(row.point->setting));
    const std::vector<Index> ticks(values.begin(), values.end());

    SweepCharts charts{{Message("Latency per batch (ms), up to p90's bound"), axis.title(), ticks},
                       {Message("Throughput (items/s)"), axis.title(), ticks},
                       {Message("Peak memory (MiB)"), axis.title(), ticks}};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const SweepPoint& point = *rows[row].point;
        if (point.failure)
            continue;
        const std::vector<Message> line = axis.lineOf(rows[row]);
        const Index x = axis.valueOf(point.setting);
        const Latency& latency = point.latency;
        addToLine(charts.latency, line,
                  {x, latency.medianMs, latency.p90HighMs.value_or(latency.maxMs), row});
        addToLine(charts.throughput, line, {x, point.itemsPerSecond, {}, row});
        if (point.memoryBytes)
            addToLine(charts.memory, line, {x, *point.memoryBytes / kMebibyte, {}, row});
    }
    charts.latency.limit = budget.latencyMs;
    if (budget.memoryBytes)
        charts.memory.limit = *budget.memoryBytes / kMebibyte;
    return charts;
}

} // namespace arenascope
