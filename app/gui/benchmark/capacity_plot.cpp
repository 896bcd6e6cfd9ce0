#include "app/gui/benchmark/capacity_plot.h"

#include "app/gui/controls/cells.h"
#include "app/gui/session/machine_choice.h"
#include "app/gui/session/messages.h"
#include "engine/jobs/capacity/capacity_report.h"
#include "widgets/text.h"

#include <cmath>

namespace arenascope {
namespace {

using NamedOption = std::pair<QString, const ServingOption*>;

std::vector<NamedOption> leadersOf(const CapacityReport& report,
                                   const std::map<std::string, CapacityReport>& otherMachines) {
    std::vector shown{&report};
    for (const auto& [host, other] : otherMachines)
        if (other.load.framesPerSecond == report.load.framesPerSecond &&
            other.goal.percentile == report.goal.percentile && other.source == report.source)
            shown.push_back(&other);
    std::vector<NamedOption> leaders;
    for (const CapacityReport* machine : shown)
        for (const ServingOption* option : machine->result.leaders())
            leaders.emplace_back(
                joinParts({shown.size() > 1 ? MachineChoice::nameOf(machine->host) : QString(),
                           oneLine(qt(deploymentName(option->setting)))}),
                option);
    return leaders;
}

} // namespace

PlotData CapacityPlot::of(const CapacityReport& report,
                          const std::map<std::string, CapacityReport>& otherMachines) {
    const double budgetMs = report.goal.budgetMs;
    const double topMs = 1.9 * budgetMs; // A queue that grows has no latency to show.
    PlotData data{.limit = budgetMs,
                  .limitName = tr("budget"),
                  .marker = PlotTick{report.load.amount, tr("you need")},
                  .leastTop = topMs,
                  .xTitle = report.load.isStreams() ? tr("Streams") : tr("Arrivals a second"),
                  .placeholder = tr("Not measured")};
    double widest = report.load.amount;
    for (int colour = 0; const auto& [name, option] : leadersOf(report, otherMachines)) {
        PlotSeries line{name, colour};
        for (const auto& [amount, ms] : option->curve) {
            line.points.push_back(
                {.x = amount,
                 .y = std::min(ms, topMs),
                 .toolTip =
                     joinParts({line.name, translated(report.load.withAmount(amount).described()),
                                tr("the queueing model's estimate")})});
            widest = std::max(widest, amount);
        }
        PlotSeries dots{{}, colour++, PlotSeries::Style::Points};
        for (const JudgedRun& judged : option->runs) {
            dots.points.push_back(
                {.x = judged.run.load.amount,
                 .y = judged.grows ? topMs : std::min(judged.run.latencyMs, topMs),
                 .toolTip =
                     joinParts({line.name, translated(outcomeOf(judged, report.goal, figureText))}),
                 .radius = 4});
            widest = std::max(widest, judged.run.load.amount);
        }
        data.series.push_back(std::move(line));
        data.series.push_back(std::move(dots));
    }
    const double step = std::max(tickStep(widest, 12), report.load.isStreams() ? 1.0 : 0.0);
    for (int tick = 0; tick <= std::ceil(widest / step); ++tick)
        data.xTicks.push_back({tick * step, Units::count(tick * step)});
    return data;
}

} // namespace arenascope
