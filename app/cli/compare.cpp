#include "app/cli/command.h"
#include "app/cli/json.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "app/cli/text.h"
#include "app/user_text/values.h"
#include "engine/measure/regression.h"
#include "engine/measure/results_file.h"

#include <fmt/format.h>

namespace arenascope::cli {
namespace {

Result<Metric> parseMetric(std::string_view text) {
    if (text != "latency" && text != "memory")
        return invalid("'{}' is neither latency nor memory", text);
    return text == "latency" ? Metric::Latency : Metric::Memory;
}

Json pointChangeJson(const PointChange& point) {
    Json json = settingJson(point.setting);
    json.update({{"verdict", toText(point.verdict)},
                 {"fails", point.fails},
                 {"old", orNull(point.before)},
                 {"new", orNull(point.after)},
                 {"change", orNull(point.growth)},
                 {"change_low", point.range ? Json(point.range->low) : Json()},
                 {"change_high", point.range ? Json(point.range->high) : Json()}});
    return json;
}

std::string regressionsText(const Regressions& found, Metric metric) {
    const auto figure = [&](std::optional<double> value) {
        return !value                     ? kNoValue
               : metric == Metric::Memory ? bytesToText(static_cast<std::uint64_t>(*value))
                                          : measuredText(value) + " ms";
    };
    const auto percent = [](double share) { return fmt::format("{:+.1f}%", 100 * share); };
    Table table({{"Setting"},
                 figures("Batch"),
                 figures("Old"),
                 figures("New"),
                 figures("Change"),
                 figures("95% interval"),
                 {"Verdict"}});
    for (const PointChange& point : found.points)
        table.add({lineName(point.setting).text(), toText(point.setting.batch),
                   figure(point.before), figure(point.after),
                   point.growth ? percent(*point.growth) : kNoValue,
                   point.range ? percent(point.range->low) + " to " + percent(point.range->high)
                               : kNoValue,
                   toText(point.verdict) + (point.fails && point.verdict == Verdict::Inconclusive
                                                ? ", over the limit"
                                                : "")});
    std::string text = table.text();
    for (const Message& note : found.notes)
        text += "Note: " + printable(note.text()) + '\n';
    return text;
}

class CompareCommand final : public Command {
public:
    std::string name() const override { return "compare"; }
    std::string summary() const override { return "Compare two results files, as a gate for CI"; }

    std::vector<Flag> flags() override {
        return {{"OLD", "", "What sweep --output wrote", into(old_), Flag::Count::Required},
                {"NEW", "", "The same, after the change", into(new_), Flag::Count::Required},
                {"--fail-above", "5%", "Exit with 3 if a point is worse by more, or is broken",
                 into(limit_, parsePercent)},
                {"--metric", "NAME", "latency (the default) or memory", into(metric_, parseMetric)},
                {"--json", "", "Print one JSON object", turnOn(json_)}};
    }

    Result<ExitStatus> run() override {
        const SweepResult before = TRY(readResults(old_));
        const SweepResult after = TRY(readResults(new_));
        const double limit = limit_.value_or(kUsualLimit);
        const Regressions found = findRegressions(before, after, metric_, limit);
        if (json_) {
            Json report = startReport();
            report.update({{"metric", metric_ == Metric::Memory ? "memory" : "latency"},
                           {"limit", limit},
                           {"passed", !found.fail()},
                           {"notes", arrayOf(found.notes, std::mem_fn(&Message::text))},
                           {"points", arrayOf(found.points, pointChangeJson)}});
            printJson(report);
        } else {
            printResult(regressionsText(found, metric_));
        }
        return limit_ && found.fail() ? ExitStatus::CheckFailed : ExitStatus::Done;
    }

private:
    std::string old_;
    std::string new_;
    std::optional<double> limit_;
    Metric metric_ = Metric::Latency;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeCompareCommand() {
    return std::make_unique<CompareCommand>();
}

} // namespace arenascope::cli
