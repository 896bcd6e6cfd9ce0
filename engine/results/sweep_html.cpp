#include "engine/results/sweep_html.h"

#include "engine/requests/arguments.h"
#include "engine/results/sweep_charts.h"
#include "engine/tables/figure_text.h"
#include "engine/tables/html.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace arenascope {
namespace {

std::string paragraphOf(Words parts) {
    std::erase(parts, "");
    return htmlElement("p", fmt::format("{}", fmt::join(parts, " · "))) + '\n';
}

std::string originHtml(const SweepResult& result) {
    std::string html =
        htmlElement("h2", result.model) +
        paragraphOf({result.date, result.sha256 ? "SHA-256 " + *result.sha256 : "",
                     result.weightsSha256 ? "weights' SHA-256 " + *result.weightsSha256 : "",
                     result.untrained ? "untrained" : "", result.cancelled ? "not finished" : ""}) +
        machineHtml(result.machine, result.host);
    for (const ModelIdentity& other : result.others)
        html +=
            paragraphOf({"Beside " + other.model, other.sha256 ? "SHA-256 " + *other.sha256 : ""});
    for (const Words& arguments : result.requests)
        html += "<p>" + htmlElement("code", commandLine(arguments)) + "</p>\n";
    for (const Message& warning : result.warnings)
        html += "<p>" + htmlElement("mark", "Warning: " + warning.text()) + "</p>\n";
    return html;
}

std::string notesHtml(std::span<const NamedSweep> sweeps, const Budget& budget) {
    std::string html;
    for (const auto& [sweep, point] : rowsOf(sweeps))
        if (point->failure)
            html +=
                paragraphOf({fmt::format("Batch {} ({}) failed: {}", point->setting.batch,
                                         lineName(point->setting).text(), point->failure->text())});
    if (budget.latencyMs)
        html += paragraphOf({"The budget for p" + toText(budget.percentile) + " is " +
                             measuredText(budget.latencyMs) + " ms."});
    if (budget.memoryBytes)
        html += paragraphOf({"The budget for memory is " +
                             bytesToText(static_cast<std::uint64_t>(*budget.memoryBytes)) + '.'});
    return html +
           paragraphOf({"Settings were timed in alternating rounds, after a warm-up. The "
                        "interval is the median's, at 95%. A budget is judged by its percentile's "
                        "bounds, each at 99%. Memory is a new process's peak."});
}

} // namespace

std::string machineHtml(const Machine& machine, const std::string& host) {
    Words software{"Arenascope " + machine.version, machine.build};
    for (const auto& [name, version] : machine.engine.libraries)
        software.push_back(fmt::format("{} {}", name, version));
    return paragraphOf({host, machine.processor,
                        toText(machine.cores) + (machine.cores == 1 ? " core" : " cores"),
                        machine.engine.instructionSet, machine.system}) +
           paragraphOf(software);
}

std::string sweepFiguresHtml(std::span<const NamedSweep> sweeps, const Budget& budget) {
    const SweepCharts charts = chartsOf(sweeps, budget);
    return htmlOf(charts.latency) + htmlOf(charts.throughput) + htmlOf(charts.memory) +
           htmlOf(sweepTable(sweeps, budget, measuredText)) + notesHtml(sweeps, budget);
}

std::string sweepHtml(std::span<const NamedSweep> sweeps, const Budget& budget) {
    std::string answer;
    for (const Message& sentence : answerOf(sweeps, budget, measuredText).sentences)
        answer += (answer.empty() ? "" : " ") + sentence.text();
    std::string body = htmlElement("h3", answer) + '\n' + sweepFiguresHtml(sweeps, budget);
    for (const NamedSweep& sweep : sweeps)
        if (!sweep.result->points.empty())
            body += originHtml(*sweep.result);
    return htmlPage("Arenascope benchmark", body);
}

} // namespace arenascope
