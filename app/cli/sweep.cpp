#include "app/cli/interrupt.h"
#include "app/cli/json.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "app/cli/text.h"
#include "app/cli/timed_inputs.h"
#include "app/sweeps/sweep_csv.h"
#include "app/sweeps/trials.h"
#include "app/user_text/values.h"
#include "engine/measure/advice.h"
#include "engine/measure/batch_list.h"
#include "engine/measure/regression.h"
#include "engine/measure/results_file.h"

#include <fmt/format.h>

#include <set>

namespace arenascope::cli {
namespace {

std::vector<std::string> adviceLines(const Advice& advice, const Budget& budget) {
    std::vector<std::string> lines;
    std::ranges::transform(explain(advice, budget, measuredText), std::back_inserter(lines),
                           &Message::text);
    return lines;
}

Json adviceJson(const Advice& advice, const Budget& budget) {
    const auto settingOf = [](const SweepPoint* point) { return settingJson(point->setting); };
    return {{"best", advice.best != nullptr ? settingOf(advice.best) : Json()},
            {"ties", arrayOf(advice.ties, settingOf)},
            {"best_of_backends", arrayOf(advice.bestOfBackends, settingOf)},
            {"undecided", arrayOf(advice.undecided, settingOf)},
            {"text", adviceLines(advice, budget)}};
}

/// "cpu", or "cpu, sequence=64" where dimensions are swept.
std::string backendCell(const Setting& setting) {
    std::string text = backendText(setting.backend, setting.precision);
    for (const auto& [name, size] : setting.dims)
        text += fmt::format(", {}={}", name, size);
    return text;
}

std::vector<std::string> pointCells(const SweepPoint& point) {
    const Setting& setting = point.setting;
    if (point.failure)
        return {backendCell(setting), toText(setting.batch), toText(setting.threads), "failed"};
    return {backendCell(setting),
            toText(setting.batch),
            toText(setting.threads),
            measuredText(point.latency.medianMs),
            measuredText(point.medianRange.low) + " to " + measuredText(point.medianRange.high),
            measuredText(point.latency.p90Ms),
            measuredText(point.latency.p99Ms),
            measuredText(point.loadMs),
            measuredText(point.firstMs),
            measuredText(point.itemsPerSecond),
            point.memoryBytes ? bytesToText(static_cast<std::uint64_t>(*point.memoryBytes))
                              : kNoValue,
            toText(point.samplesMs.size()),
            point.heapCallsPerRun ? fmt::format("{:g}", *point.heapCallsPerRun) : "unknown",
            batchingName(point.batching).value_or(kNoValue),
            !point.verified   ? "not checked"
            : *point.verified ? "verified"
                              : "DIFFER"};
}

/// Empty unless a point was measured on a card.
std::string cardPointsText(std::span<const SweepPoint> points) {
    Table table({{"On the card"},
                 figures("Batch"),
                 figures("Threads"),
                 figures("Upload ms"),
                 figures("Compute ms"),
                 figures("Download ms"),
                 figures("Build ms"),
                 {"Card"}});
    bool any = false;
    for (const SweepPoint& point : points) {
        if (point.failure || point.card.empty())
            continue;
        const auto time = [&](double CardTimes::* part) {
            return point.cardTimes ? measuredText(*point.cardTimes.*part) : kNoValue;
        };
        table.add({backendCell(point.setting), toText(point.setting.batch),
                   toText(point.setting.threads), time(&CardTimes::uploadMs),
                   time(&CardTimes::computeMs), time(&CardTimes::downloadMs),
                   measuredText(point.buildMs), point.card});
        any = true;
    }
    return any ? '\n' + table.text() : "";
}

/// Null where there is no budget, or nothing to hold to it.
Json budgetJson(const SweepPoint& point, const Budget& budget) {
    if (!budget.any() || point.failure)
        return {};
    return {{"verdict", toText(budget.judge(point))},
            {"reason", budget.reasonFor(point, measuredText).text()}};
}

std::string budgetText(std::span<const SweepPoint> points, const Budget& budget) {
    if (!budget.any())
        return {};
    Table table({{"Back end"}, figures("Batch"), figures("Threads"), {"Budget"}, {"Because"}});
    for (const SweepPoint& point : points)
        if (!point.failure)
            table.add({backendCell(point.setting), toText(point.setting.batch),
                       toText(point.setting.threads), toText(budget.judge(point)),
                       budget.reasonFor(point, measuredText).text()});
    return '\n' + table.text();
}

std::string sweepText(const Model& model, const SweepResult& result, const Advice& advice,
                      const Budget& budget) {
    std::string text;
    for (const std::string& line : adviceLines(advice, budget))
        text += printable(line) + '\n';
    Table facts = Table::ofFacts();
    facts.add({"Model", modelTitle(model)});
    facts.add({"Machine", result.machine.processor + ", " + result.machine.engine.instructionSet});
    Table table({{"Back end"},
                 figures("Batch"),
                 figures("Threads"),
                 figures("Median ms"),
                 figures("95% interval"),
                 figures("p90 ms"),
                 figures("p99 ms"),
                 figures("Load ms"),
                 figures("First ms"),
                 figures("Items/s"),
                 figures("Memory"),
                 figures("Samples"),
                 figures("Heap calls"),
                 {"Batching"},
                 {"Outputs"}});
    for (const SweepPoint& point : result.points)
        table.add(pointCells(point));
    return text + '\n' + facts.text() + '\n' + table.text() + budgetText(result.points, budget) +
           cardPointsText(result.points);
}

Result<int> parseTrials(std::string_view text) {
    constexpr Index kMost = 1000;
    return text == "0" ? 0 : static_cast<int>(TRY(parseCountUpTo(text, kMost)));
}

class SweepCommand final : public Command {
public:
    std::string name() const override { return "sweep"; }
    std::string summary() const override {
        return "Find the batch size, back end and thread count to deploy";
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
            {"--threads", "LIST",
             "Thread counts to compare; the default is one for each physical performance core",
             into(options_.threads, parseThreadList)},
            {"--latency-budget", "TIME", "The most that a batch's p90 may be, such as 20ms",
             into(options_.budget.latencyMs, parseMilliseconds)},
            {"--memory-budget", "SIZE", "The most memory that a setting may take, such as 512MiB",
             into(options_.budget.memoryBytes, parseBytes)},
            {"--trials", "N",
             fmt::format("New processes for each point; the default is 1, or with --output {} to "
                         "{}, by their noise",
                         kTrialsForComparing, kMostTrialsForComparing),
             into(trials_, parseTrials)},
            {"--output", "FILE", "Save the results with their samples", into(output_)},
            {"--csv", "FILE", "Save the table", into(csv_)},
            {"--no-verify", "", "Do not compare the outputs with cpu-plain's", turnOn(unverified_)},
            inputs_.arrayFlag(),
            inputs_.imageFlag(),
        });
    }

    Status checkUsage() const override {
        if (options_.budget.memoryBytes && trials_ == 0)
            return invalid("--memory-budget needs a trial, which measures the memory");
        const auto resolved = [](const std::string& file) {
            std::error_code ignored;
            return std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored),
                                                     ignored);
        };
        if (!csv_.empty() && !output_.empty() && resolved(csv_) == resolved(output_))
            return invalid("--output and --csv name the same file");
        return {};
    }

    Result<ExitStatus> run() override {
        if (!output_.empty())
            TRY(checkResultsTarget(output_));
        if (std::error_code ignored;
            std::filesystem::is_regular_file(csv_, ignored) && readResults(csv_))
            return inFile<ExitStatus>(csv_, invalid("a table will not replace these results"));
        const auto model = TRY(common_.open());
        TRY(inputs_.checkBeforeWriting(output_, *model));
        TRY(inputs_.checkBeforeWriting(csv_, *model));
        options_.compile = common_.compile;
        options_.inputs = TRY(inputs_.read(model, common_.compile));
        options_.verify = !unverified_;
        options_.trials = trials_.value_or(output_.empty() ? 1 : kTrialsForComparing);
        if (!trials_ && !output_.empty())
            options_.mostTrials = kMostTrialsForComparing;
        options_.runTrial = trialsOf(inputs_.argumentsWith(common_));
        const InterruptWatch interrupt;
        const SweepResult result =
            TRY(sweep(model, options_, std::bind_front(&SweepCommand::announce, this),
                      {.stop = interrupt.token(),
                       .onProgram = std::bind_front(&SweepCommand::printNewNotices, this)}));
        const Advice advice = advise(result.points, options_.budget);
        report(*model, result, advice);
        TRY(save(result));
        if (std::ranges::any_of(result.points, [](auto& at) { return at.failure.has_value(); }))
            return ExitStatus::Failed;
        return advice.best == nullptr || std::ranges::any_of(result.points, &SweepPoint::differs)
                   ? ExitStatus::CheckFailed
                   : ExitStatus::Done;
    }

private:
    void report(const Model& model, const SweepResult& result, const Advice& advice) const {
        for (const Message& warning : result.warnings)
            printWarning({.message = warning});
        if (result.cancelled)
            printMessage(fmt::format("Interrupted; {} points have samples.", result.points.size()));
        if (!common_.json) {
            printResult(sweepText(model, result, advice, options_.budget));
            return;
        }
        Json json = sweepJson(result);
        for (std::size_t i = 0; const SweepPoint& point : result.points)
            json["points"][i++]["budget"] = budgetJson(point, options_.budget);
        json["advice"] = adviceJson(advice, options_.budget);
        printJson(json);
    }

    Status save(const SweepResult& result) const {
        if (result.points.empty())
            return {};
        const std::string table = sweepCsv({&result, 1});
        if (!output_.empty())
            TRY(saveResults(targetFor(output_, result), result));
        if (!csv_.empty())
            TRY(writeFileAtomically(targetFor(csv_, result), std::array{std::string_view(table)}));
        return {};
    }

    /// Part of a sweep must not replace a whole one.
    static std::string targetFor(const std::string& file, const SweepResult& result) {
        std::error_code ignored;
        if (!result.cancelled || !std::filesystem::is_regular_file(file, ignored) ||
            std::filesystem::is_empty(file, ignored))
            return file;
        printMessage(fmt::format("{0} is kept; the points go to {0}.interrupted.", file));
        return file + ".interrupted";
    }

    /// Back ends mostly choose the same defaults.
    void printNewNotices(const std::shared_ptr<const Program>& program) {
        for (const Message& notice : program->notices)
            if (noticed_.insert(notice.text()).second)
                printNotices({&notice, 1});
    }

    void announce(const SweepPoint& point, const SweepProgress& progress) {
        if (std::exchange(round_, progress.round) < progress.round && progress.round > 1)
            printMessage(fmt::format("Round {}; up to {:.0f} s left", progress.round,
                                     std::ceil(progress.mostSecondsLeft)));
        if (progress.round > 1 && !point.failure)
            return;
        printMessage(
            fmt::format("[{}/{}] {}, batch {}: {}", progress.point + 1, progress.points,
                        lineName(point.setting).text(), point.setting.batch,
                        point.failure ? "failed" : measuredText(point.latency.medianMs) + " ms"));
        if (point.failure)
            printError(*point.failure);
        else if (point.differs())
            printWarning({.message = Message("the outputs differ from cpu-plain's: the relative "
                                             "error is {}",
                                             *point.relativeError)});
    }

    CommonFlags common_;
    TimedInputs inputs_;
    SweepOptions options_;
    std::optional<int> trials_;
    std::string output_;
    std::string csv_;
    bool unverified_ = false;
    int round_ = 0;
    std::set<std::string> noticed_;
};

} // namespace

std::unique_ptr<Command> makeSweepCommand() {
    return std::make_unique<SweepCommand>();
}

} // namespace arenascope::cli
