#include "engine/results/sweep_table.h"

#include "engine/measure/advice.h"
#include "engine/results/sweep_json.h"
#include "engine/tables/figure_text.h"

namespace arenascope {
namespace {

using SweepColumns = TableBuilder<SweepRow>;
using PointGetter = std::function<Cell(const SweepPoint&)>;

SweepColumns::Getter ofPoint(PointGetter get) {
    return [get = std::move(get)](const SweepRow& row) { return get(*row.point); };
}

/// A point that failed has no figures.
SweepColumns::Getter ofMeasured(PointGetter get) {
    return [get = std::move(get)](const SweepRow& row) {
        return row.point->failure ? Cell() : get(*row.point);
    };
}

template <class T>
SweepColumns::Getter ofLatency(T Latency::* figure) {
    return ofMeasured([figure](const SweepPoint& point) { return point.latency.*figure; });
}

SweepColumns::Getter ofPercentile(Percentile Latency::* percentile) {
    return ofMeasured([percentile](const SweepPoint& point) {
        const std::optional<double>& time = (point.latency.*percentile).ms;
        return time ? Cell(*time) : Cell(nullptr, Message("too few"));
    });
}

SweepColumns::Getter ofCardTime(double CardTimes::* part) {
    return ofMeasured([part](const SweepPoint& point) {
        return point.cardTimes ? Cell(*point.cardTimes.*part) : Cell();
    });
}

Cell settingCell(const SweepRow& row) {
    const Message line = lineName(*row.point);
    return row.sweep.name.empty() ? line : Message("{} · {}", row.sweep.name, line);
}

Cell budgetCell(const SweepPoint& point, const Budget& budget, const NumberWriter& number) {
    if (!budget.any())
        return {};
    const BudgetVerdict verdict = budget.judge(point);
    const Message reason = budget.reasonFor(point, number);
    return {Json{{"verdict", toText(verdict)}, {"reason", reason.text()}},
            verdict == BudgetVerdict::Meets    ? Message("meets: {}", reason)
            : verdict == BudgetVerdict::Misses ? Message("misses: {}", reason)
                                               : Message("undecided: {}", reason)};
}

Cell outputsCell(const SweepPoint& point) {
    return {orNull(point.verified), point.failure     ? Message("failed")
                                    : !point.verified ? Message("not checked")
                                    : *point.verified ? Message("agree")
                                                      : Message("differ")};
}

/// People are told only of a batch that the model does not take as it is written.
Cell batchingCell(const SweepPoint& point) {
    Cell cell(orNull(batchingName(point.batching)));
    if (point.batching == Batching::Looped)
        cell.shown = Message("looped");
    else if (point.batching == Batching::Rebatched)
        cell.shown = Message("rebatched");
    return cell;
}

Cell samplesCell(const SweepPoint& point) {
    return point.samplesMs.size();
}

Cell heapCallsCell(const SweepPoint& point) {
    return Cell::ofMeanCount(point.heapCallsPerRun);
}

Cell shapesCell(const SweepPoint& point) {
    Json shapes = Json::object();
    for (const auto& [name, shape] : point.shapes)
        shapes[name] = shapeJson(shape);
    return shapes;
}

void addSetting(SweepColumns& table) {
    table
        .store("model",
               [](const SweepRow& row) {
                   const std::string& other = row.point->setting.model;
                   return other.empty() ? row.sweep.result->model : other;
               })
        .inCsv();
    table.store({}, [](const SweepRow& row) { return row.sweep.result->machine.processor; })
        .inCsvAs("processor");
    table.show(Message("Setting"), settingCell);
    for (const char* key : {"backend", "threads", "dims"})
        table
            .store(key, [key](const SweepRow& row) { return settingJson(row.point->setting)[key]; })
            .inCsv();
    table
        .add("batch", Message("Batch"),
             [](const SweepRow& row) { return row.point->setting.batch; })
        .inCsv();
}

void addFigures(SweepColumns& table, bool hasTokens) {
    table.add("median_ms", Message("Median (ms)"), ofLatency(&Latency::medianMs)).inCsv();
    table.store("median_low_ms", ofMeasured([](auto& at) { return at.medianRange.low; })).inCsv();
    table.store("median_high_ms", ofMeasured([](auto& at) { return at.medianRange.high; })).inCsv();
    table.show(Message("Interval (ms)"), ofMeasured([](const SweepPoint& point) {
                   return Figure{.value = point.medianRange.low, .upTo = point.medianRange.high};
               }));
    table.add("p90_ms", Message("p90 (ms)"), ofPercentile(&Latency::p90)).inCsv();
    table.add("p99_ms", Message("p99 (ms)"), ofPercentile(&Latency::p99)).inCsv();
    table.store("load_ms", ofMeasured(&SweepPoint::loadMs)).inCsv();
    table.store("first_ms", ofMeasured(&SweepPoint::firstMs)).inCsv();
    table.store("items_per_s", ofMeasured(&SweepPoint::itemsPerSecond)).inCsv();
    table.show(hasTokens ? Message("Tokens/s") : Message("Items/s"),
               ofMeasured(&SweepPoint::throughput));
    table
        .add("memory_bytes", Message("Memory"), ofMeasured([](const SweepPoint& point) {
                 return Cell::of(point.memoryBytes, Figure::Unit::Bytes);
             }))
        .inCsv();
    table.store("samples", ofPoint(samplesCell)).inCsv();
    table.store("heap_calls_per_run", ofMeasured(heapCallsCell)).inCsv();
    table.add("verified", Message("Outputs"), ofPoint(outputsCell)).inCsv();
    table.add("batching", Message("Batching"), ofPoint(batchingCell)).inCsv().whereKnown();
    table
        .store("error", ofPoint([](const SweepPoint& point) {
                   return point.failure ? Cell(point.failure->described()) : Cell();
               }))
        .inCsv();
}

/// These are shown last, where a narrow window scrolls them out of sight.
void showLesserFigures(SweepColumns& table) {
    table.show(Message("Heap calls"), ofMeasured(heapCallsCell));
    table.show(Message("Load (ms)"), ofMeasured(&SweepPoint::loadMs));
    table.show(Message("First run (ms)"), ofMeasured(&SweepPoint::firstMs));
    table.show(Message("Samples"), ofPoint(samplesCell));
}

void addCard(SweepColumns& table, bool inCsv) {
    const auto add = [&](const char* key, Message title, SweepColumns::Getter get) {
        table.add(key, std::move(title), std::move(get)).inCsvAs(inCsv ? key : "").whereKnown();
    };
    add("precision", {}, ofPoint([](auto& at) { return precisionJson(at.setting.precision); }));
    add("card", Message("Card"),
        ofPoint([](auto& at) { return at.card.empty() ? Cell() : Cell(at.card); }));
    add("build_ms", Message("Build (ms)"), ofMeasured(&SweepPoint::buildMs));
    add("upload_ms", Message("Upload (ms)"), ofCardTime(&CardTimes::uploadMs));
    add("compute_ms", Message("Compute (ms)"), ofCardTime(&CardTimes::computeMs));
    add("download_ms", Message("Download (ms)"), ofCardTime(&CardTimes::downloadMs));
}

void addTokens(SweepColumns& table, bool inCsv) {
    const auto add = [&](const char* key, const PointGetter& get) {
        const auto ifKnown = [get](const SweepPoint& point) {
            return point.tokens ? get(point) : Cell();
        };
        table.store(key, ofMeasured(ifKnown)).inCsvAs(inCsv ? key : "");
    };
    add("cached_tokens", [](auto& at) { return at.tokens->cached; });
    add("new_tokens", [](auto& at) { return at.tokens->added; });
    add("first_token_ms",
        [](auto& at) { return at.tokens->isPrompt() ? Cell(at.latency.medianMs) : Cell(); });
    add("tokens_per_s", &SweepPoint::throughput);
}

void addDetails(SweepColumns& table) {
    table.store("p90_low_ms", ofMeasured([](auto& at) { return at.latency.p90.lowMs; })).inCsv();
    table.store("p90_high_ms", ofMeasured([](auto& at) { return at.latency.p90.highMs; })).inCsv();
    table.store("p99_low_ms", ofMeasured([](auto& at) { return at.latency.p99.lowMs; }));
    table.store("p99_high_ms", ofMeasured([](auto& at) { return at.latency.p99.highMs; }));
    table.store("min_ms", ofLatency(&Latency::minMs));
    table.store("max_ms", ofLatency(&Latency::maxMs));
    table.store("shapes", ofMeasured(shapesCell));
    table.store("warm_up_runs", ofMeasured(&SweepPoint::warmUpRuns));
    table.store("rounds", ofPoint([](auto& at) { return at.roundSizes.size(); }));
    table.store("relative_error", ofPoint(&SweepPoint::relativeError));
    table.store("fallbacks", ofPoint([](auto& at) { return fallbacksJson(at.fallbacks); }));
}

} // namespace

std::vector<SweepRow> rowsOf(std::span<const NamedSweep> sweeps) {
    std::vector<SweepRow> rows;
    for (const NamedSweep& sweep : sweeps)
        for (const SweepPoint& point : sweep.result->points)
            rows.push_back({sweep, &point});
    return rows;
}

/// Scripts read the CSV by position, so a new column of it goes last.
ReportTable sweepTable(std::span<const NamedSweep> sweeps, const Budget& budget,
                       const NumberWriter& number) {
    std::vector<SweepRow> rows = rowsOf(sweeps);
    const bool usesCard = std::ranges::any_of(
        rows, [](const SweepRow& row) { return row.point->setting.precision.has_value(); });
    const bool hasTokens = std::ranges::any_of(
        rows, [](const SweepRow& row) { return row.point->tokens.has_value(); });
    SweepColumns table(std::move(rows));
    addSetting(table);
    table
        .add("budget", Message("Budget"),
             ofMeasured([budget, number](auto& at) { return budgetCell(at, budget, number); }))
        .whereKnown();
    addFigures(table, hasTokens);
    showLesserFigures(table);
    addCard(table, usesCard);
    addDetails(table);
    addTokens(table, hasTokens);
    return table.finish();
}

std::string sweepCsv(std::span<const NamedSweep> sweeps) {
    return sweepTable(sweeps, {}, measuredText).csv();
}

SweepAnswer answerOf(std::span<const NamedSweep> sweeps, const Budget& budget,
                     const NumberWriter& number) {
    const auto first = std::ranges::find_if(
        sweeps, [](const NamedSweep& sweep) { return !sweep.result->points.empty(); });
    if (first == sweeps.end())
        return {};
    const std::vector<SweepPoint>& points = first->result->points;
    const Advice advice = advise(points, budget);
    SweepAnswer answer{explain(advice, budget, number), advice.best != nullptr};
    if (std::ranges::any_of(points, &SweepPoint::differs)) {
        answer.sentences.push_back(
            Message("Settings whose outputs differ from cpu-plain's were left out."));
        answer.isGoodNews = false;
    }
    return answer;
}

} // namespace arenascope
