#include "engine/measure/sweep.h"

#include "app/cli/common_flags.h"
#include "app/cli/interrupt.h"
#include "app/cli/json.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "app/cli/text.h"
#include "app/values/values.h"
#include "engine/measure/batch_list.h"

#include <fmt/format.h>

#include <set>

namespace arenascope::cli {
namespace {

std::optional<std::string> batchingName(Batching batching) {
    switch (batching) {
    case Batching::Native: return "native";
    case Batching::Rebatched: return "rebatched";
    case Batching::Looped: return "looped";
    case Batching::None: break;
    }
    return std::nullopt;
}

Json pointJson(const SweepPoint& point) {
    const auto measured = [&](const Json& value) { return point.failure ? Json() : value; };
    Json shapes = Json::object();
    for (const auto& [name, shape] : point.shapes)
        shapes[name] = shapeJson(shape);
    return {{"backend", point.backend},
            {"batch", point.batch},
            {"threads", measured(point.threads)},
            {"shapes", measured(shapes)},
            {"samples", point.samplesMs.size()},
            {"median_ms", measured(point.latency.medianMs)},
            {"p90_ms", orNull(point.latency.p90Ms)},
            {"p99_ms", orNull(point.latency.p99Ms)},
            {"min_ms", measured(point.latency.minMs)},
            {"max_ms", measured(point.latency.maxMs)},
            {"first_ms", measured(point.firstMs)},
            {"items_per_s", measured(point.itemsPerSecond)},
            {"heap_calls_per_run", orNull(point.heapCallsPerRun)},
            {"verified", orNull(point.verified)},
            {"relative_error", orNull(point.relativeError)},
            {"batching", orNull(batchingName(point.batching))},
            {"fallbacks", fallbacksJson(point.fallbacks)},
            {"error", point.failure ? Json(point.failure->text()) : Json()}};
}

Json sweepJson(const Model& model, const SweepResult& result) {
    Json report = startReport(&model);
    report["machine"] = machineJson(result.machine);
    report["interrupted"] = result.cancelled;
    report["points"] = arrayOf(result.points, pointJson);
    return report;
}

/// "cpu", or "cpu, sequence=64" where dimensions are swept.
std::string settingText(const SweepPoint& point) {
    std::string text = point.backend;
    for (const auto& [name, size] : point.dims)
        text += fmt::format(", {}={}", name, size);
    return text;
}

std::vector<std::string> pointCells(const SweepPoint& point) {
    if (point.failure)
        return {settingText(point), toText(point.batch), "failed"};
    return {settingText(point),
            toText(point.batch),
            measuredText(point.latency.medianMs),
            measuredText(point.latency.p90Ms),
            measuredText(point.latency.p99Ms),
            measuredText(point.firstMs),
            measuredText(point.itemsPerSecond),
            toText(point.samplesMs.size()),
            point.heapCallsPerRun ? fmt::format("{:g}", *point.heapCallsPerRun) : "unknown",
            batchingName(point.batching).value_or(kNoValue),
            !point.verified   ? "not checked"
            : *point.verified ? "verified"
                              : "DIFFER"};
}

std::string sweepText(const Model& model, const SweepResult& result) {
    Table facts = Table::ofFacts();
    facts.add({"Model", modelTitle(model)});
    facts.add({"Machine", result.machine.processor + ", " + result.machine.engine.instructionSet});
    if (const SweepPoint* best = highestThroughput(result.points)) {
        facts.add({"Threads", toText(best->threads)});
        facts.add({"Highest throughput",
                   fmt::format("{} items/s, at batch {} on {}", measuredText(best->itemsPerSecond),
                               best->batch, settingText(*best))});
    }
    Table table({{"Back end"},
                 figures("Batch"),
                 figures("Median ms"),
                 figures("p90 ms"),
                 figures("p99 ms"),
                 figures("First ms"),
                 figures("Items/s"),
                 figures("Samples"),
                 figures("Heap calls"),
                 {"Batching"},
                 {"Outputs"}});
    for (const SweepPoint& point : result.points)
        table.add(pointCells(point));
    return facts.text() + '\n' + table.text();
}

ExitStatus statusOf(std::span<const SweepPoint> points) {
    if (std::ranges::any_of(points, [](auto& point) { return point.failure.has_value(); }))
        return ExitStatus::Failed;
    if (std::ranges::any_of(points, &SweepPoint::differs))
        return ExitStatus::CheckFailed;
    return ExitStatus::Done;
}

class SweepCommand final : public Command {
public:
    std::string name() const override { return "sweep"; }
    std::string summary() const override {
        return "Measure latency and throughput for each batch size and back end";
    }

    std::vector<Flag> flags() override {
        return common_.around({
            {"--batches", "LIST", "Batch sizes, such as 1,2,4,8 or 1-8",
             into(options_.batches, parseBatchList), Flag::Count::Required},
            common_.dimListFlag(options_.dims),
            {"--min-time", "SECONDS",
             "How long each point samples; the default is " + toText(options_.minSeconds),
             into(options_.minSeconds, parseSeconds)},
            {"--backend", "LIST", "Back ends to compare, such as cpu,cpu-plain",
             into(options_.backends, parseNames)},
            {"--no-verify", "", "Do not compare the outputs with cpu-plain's", turnOn(unverified_)},
        });
    }

    Result<ExitStatus> run() override {
        const auto model = TRY(common_.open());
        options_.compile = common_.compile;
        options_.verify = !unverified_;
        const InterruptWatch interrupt;
        const SweepResult result =
            TRY(sweep(model, options_, std::bind_front(&SweepCommand::announce, this),
                      {.stop = interrupt.token(),
                       .onProgram = std::bind_front(&SweepCommand::printNewNotices, this)}));
        if (result.cancelled)
            printMessage(fmt::format("Interrupted after {} of {} points.", finished_, planned()));
        if (common_.json)
            printJson(sweepJson(*model, result));
        else
            printResult(sweepText(*model, result));
        return statusOf(result.points);
    }

private:
    std::size_t planned() const {
        std::size_t points =
            options_.batches.size() * std::max<std::size_t>(options_.backends.size(), 1);
        for (const auto& [name, sizes] : options_.dims)
            points *= sizes.size();
        return points;
    }

    /// Back ends mostly choose the same defaults.
    void printNewNotices(const std::shared_ptr<const Program>& program) {
        for (const Message& notice : program->notices)
            if (noticed_.insert(notice.text()).second)
                printNotices({&notice, 1});
    }

    void announce(const SweepPoint& point) {
        const std::string setting = fmt::format("[{}/{}] {}, batch {}: ", ++finished_, planned(),
                                                settingText(point), point.batch);
        printMessage(setting +
                     (point.failure ? "failed" : measuredText(point.latency.medianMs) + " ms"));
        if (point.failure)
            printError(*point.failure);
        else if (point.differs())
            printWarning({.message = Message("the outputs differ from cpu-plain's: the relative "
                                             "error is {}",
                                             *point.relativeError)});
    }

    CommonFlags common_;
    SweepOptions options_;
    bool unverified_ = false;
    std::size_t finished_ = 0;
    std::set<std::string> noticed_;
};

} // namespace

std::unique_ptr<Command> makeSweepCommand() {
    return std::make_unique<SweepCommand>();
}

} // namespace arenascope::cli
