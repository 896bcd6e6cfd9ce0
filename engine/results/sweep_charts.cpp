#include "engine/results/sweep_charts.h"

#include "engine/compile/backend_list.h"

#include <set>

namespace arenascope {
namespace {

constexpr double kMebibyte = 1 << 20;

using Places = std::vector<std::size_t>; ///< Among the rows.

// A language model's lengths are plotted as dimensions. The space sorts them first.
constexpr const char* kCacheDim = " cache";
constexpr const char* kNewTokensDim = " new";

Setting plottedSetting(const SweepPoint& point) {
    Setting setting = withoutTokens(point);
    if (point.tokens && !point.tokens->isPrompt())
        setting.dims[kCacheDim] = point.tokens->cached;
    if (point.tokens && (point.tokens->isPrompt() || point.tokens->added > 1))
        setting.dims[kNewTokensDim] = point.tokens->added;
    return setting;
}

/// What the x axis shows, and what tells the lines apart.
class SweepAxis {
public:
    SweepAxis(std::span<const SweepRow> rows, const Places& places) {
        std::vector<Setting> settings;
        std::set<Index> batches;
        std::set<int> threads;
        for (const std::size_t place : places) {
            const Setting& setting = settings.emplace_back(plottedSetting(*rows[place].point));
            batches.insert(setting.batch);
            threads.insert(setting.threads);
            if (!setting.dims.empty())
                dim_ = setting.dims.begin()->first;
        }
        threadsVary_ = threads.size() > 1;
        if (batches.size() > 1 || std::ranges::any_of(settings, [&](const Setting& setting) {
                return !setting.dims.contains(dim_);
            }))
            dim_.clear();
        isThreads_ = batches.size() == 1 && threadsVary_ && dim_.empty();
    }

    Message title() const {
        return dim_ == kCacheDim       ? Message("Tokens in the cache")
               : dim_ == kNewTokensDim ? Message("Tokens in the prompt")
               : !dim_.empty()         ? Message("{}", dim_)
               : isThreads_            ? Message("Threads")
                                       : Message("Batch");
    }

    Index valueOf(const SweepPoint& point) const {
        const Setting setting = plottedSetting(point);
        return !dim_.empty() ? setting.dims.at(dim_) : isThreads_ ? setting.threads : setting.batch;
    }

    std::vector<Message> lineOf(const SweepRow& row) const {
        const Setting setting = plottedSetting(*row.point);
        std::vector<Message> parts;
        if (!row.sweep.name.empty())
            parts.push_back(Message("{}", row.sweep.name));
        if (!setting.modelName.empty())
            parts.push_back(Message("{}", setting.modelName));
        parts.push_back(Message("{}", backendText(setting.backend, setting.precision)));
        if (threadsVary_ && !isThreads_)
            parts.push_back(setting.threads == 1 ? Message("1 thread")
                                                 : Message("{} threads", setting.threads));
        for (const auto& [name, size] : setting.dims)
            if (name != dim_)
                parts.push_back(name == kCacheDim       ? Message("cache of {}", size)
                                : name == kNewTokensDim ? Message("{} tokens", size)
                                                        : Message("{}={}", name, size));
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

struct Height {
    std::optional<double> y; ///< Null leaves the point out.
    std::optional<double> top;
};

template <class HeightOf>
Chart chartOf(Message title, std::span<const SweepRow> rows, const Places& places,
              const HeightOf& heightOf) {
    const SweepAxis axis(rows, places);
    Chart chart{std::move(title), axis.title()};
    std::set<Index> ticks;
    for (const std::size_t place : places) {
        const SweepPoint& point = *rows[place].point;
        ticks.insert(axis.valueOf(point));
        if (const Height height = point.failure ? Height() : heightOf(point); height.y)
            addToLine(chart, axis.lineOf(rows[place]),
                      {axis.valueOf(point), *height.y, height.top, place});
    }
    chart.xTicks.assign(ticks.begin(), ticks.end());
    return chart;
}

} // namespace

SweepCharts chartsOf(std::span<const NamedSweep> sweeps, const Budget& budget) {
    const std::vector<SweepRow> rows = rowsOf(sweeps);
    const bool hasTokens = std::ranges::any_of(
        rows, [](const SweepRow& row) { return row.point->tokens.has_value(); });
    Places prompts;
    Places others;
    for (std::size_t place = 0; place < rows.size(); ++place)
        if (const auto& tokens = rows[place].point->tokens; tokens || !hasTokens)
            (tokens && tokens->isPrompt() ? prompts : others).push_back(place);
    if (others.empty())
        others = prompts;

    SweepCharts charts{
        chartOf(prompts.empty()
                    ? Message("Latency per batch (ms), up to p{}'s bound", budget.percentile)
                    : Message("Time to the first token (ms)"),
                rows, prompts.empty() ? others : prompts,
                [&](const SweepPoint& point) {
                    return Height{point.latency.medianMs,
                                  budget.percentileOf(point).highMs.value_or(point.latency.maxMs)};
                }),
        chartOf(hasTokens ? Message("Throughput (tokens/s)") : Message("Throughput (items/s)"),
                rows, others, [](const SweepPoint& point) { return Height{point.throughput()}; }),
        chartOf(Message("Peak memory (MiB)"), rows, others, [](const SweepPoint& point) {
            return point.memoryBytes ? Height{*point.memoryBytes / kMebibyte} : Height();
        })};
    if (others == prompts || prompts.empty()) // The budget is for one step of decoding.
        charts.latency.limit = budget.latencyMs;
    if (budget.memoryBytes)
        charts.memory.limit = *budget.memoryBytes / kMebibyte;
    return charts;
}

} // namespace arenascope
