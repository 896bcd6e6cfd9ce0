#include "engine/jobs/capacity/capacity_report.h"

#include "engine/tables/figure_text.h"

namespace arenascope {
namespace {

using Option = const ServingOption*;

Message described(LoadVerdict verdict) {
    return std::array{Message("fits"), Message("too close"),
                      Message("does not fit")}[static_cast<std::size_t>(verdict)];
}

Message settingOf(const ServingOption& option) {
    return {"{} ({})", crewName(option), deploymentName(option.setting)};
}

const char* keyOf(const Load& load, const char* forStreams, const char* forRate) {
    return load.isStreams() ? forStreams : forRate;
}

Cell amountCell(const Load& like, double amount) {
    return like.isStreams() ? Cell(static_cast<std::int64_t>(amount)) : Cell(amount);
}

Json runJson(const JudgedRun& judged) {
    const LoadRun& run = judged.run;
    Json json{{keyOf(run.load, "streams", "rate"), amountCell(run.load, run.load.amount).stored},
              {"verdict", described(judged.verdict).text()},
              {"queue_grows", judged.grows},
              {"latency_ms", run.latencyMs},
              {"median_ms", run.medianMs},
              {"frames", run.frames},
              {"late", run.late},
              {"seconds", run.seconds}};
    json.update(stagesTable(run, true).rowJson(0));
    return json;
}

Cell latencyCell(Option option, const NumberWriter& number) {
    if (option->runs.empty())
        return {nullptr, option->estimatedMs ? Message("about {}", number(*option->estimatedMs))
                                             : Message("grows")};
    const JudgedRun& judged = option->runs.front();
    return judged.grows ? Cell(judged.run.latencyMs, Message("grows")) : Cell(judged.run.latencyMs);
}

Cell mostCell(Option option, const Load& load) {
    if (option->runs.empty())
        return {nullptr, Message("about {}", option->estimatedMost)};
    return amountCell(load, option->most());
}

std::vector<Message> whatWouldFit(const CapacityReport& report, const ServingOption& best,
                                  const NumberWriter& number) {
    std::vector<Message> lines;
    if (best.most() > 0)
        lines.push_back(Message("The most that fits is {}, with {}.",
                                report.load.withAmount(best.most()), settingOf(best)));
    if (best.slowerFramesPerSecond > 0 && best.slowerFramesPerSecond < report.load.framesPerSecond)
        lines.push_back(Message("At about {} frames a second, {} would fit.",
                                number(best.slowerFramesPerSecond), report.load));
    if (lines.empty() && !report.result.cancelled)
        lines.push_back(Message("No lighter load was found to fit: a frame takes {} ms with no "
                                "waiting, so it needs a larger budget or a faster model.",
                                number(best.frameMs)));
    return lines;
}

} // namespace

Message outcomeOf(const JudgedRun& judged, const LatencyGoal& goal, const NumberWriter& number) {
    return judged.grows
               ? Message("the queue grows at {}", judged.run.load)
               : Message("p{} is {} ms at {} ({})", goal.percentile, number(judged.run.latencyMs),
                         judged.run.load, described(judged.verdict));
}

std::vector<Message> answerOf(const CapacityReport& report, const NumberWriter& number) {
    const std::vector<Option> leaders = report.result.leaders();
    if (leaders.empty())
        return {};
    const ServingOption& best = *leaders.front();
    const JudgedRun& judged = best.runs.front();
    const Message latency("p{} is {} ms at {}", report.goal.percentile,
                          number(judged.run.latencyMs), judged.run.load);
    std::vector<Message> lines;
    if (best.fits()) {
        lines.push_back(Message("It fits, with {}: {}.", settingOf(best), latency));
        if (best.most() > report.load.amount)
            lines.push_back(Message("Up to {} would fit.", report.load.withAmount(best.most())));
        else if (!report.result.cancelled)
            lines.push_back(Message("No heavier load was found to fit."));
    } else {
        lines = whatWouldFit(report, best, number);
        lines.insert(
            lines.begin(),
            judged.grows ? Message("It does not fit: the queue grows at {}.", report.load)
            : judged.verdict == LoadVerdict::Misses
                ? Message("It does not fit: {}.", latency)
                : Message("It does not fit safely: {}, with too little to spare.", latency));
    }
    for (const Option other : std::span(leaders).subspan(1))
        lines.push_back(Message("The most for {} is {}.", deploymentName(other->setting),
                                report.load.withAmount(other->most())));
    return lines;
}

std::vector<Option> rowsOf(const CapacityReport& report) {
    std::vector<Option> rows;
    rows.reserve(report.result.options.size());
    for (const ServingOption& option : report.result.options)
        rows.push_back(&option);
    std::ranges::sort(rows, {}, [best = report.best()](Option option) {
        return std::tuple(option != best, option->runs.empty(), -option->most(),
                          -option->estimatedMost, option);
    });
    return rows;
}

ReportTable tableOf(const CapacityReport& report, const NumberWriter& number) {
    const Load load = report.load;
    TableBuilder<Option> table(rowsOf(report));
    table.show(Message("Setting"), [](Option at) { return deploymentName(at->setting); });
    table.store("model", [](Option at) { return at->setting.model; });
    table.store("backend", [](Option at) { return at->setting.backend; });
    table.store("precision", [](Option at) { return precisionJson(at->setting.precision); });
    table.add("workers", Message("Workers"), [](Option at) { return at->workers; });
    table.add("threads", Message("Threads each"), [](Option at) { return at->setting.threads; });
    table.add("batch", Message("Largest batch"), [](Option at) { return at->setting.batch; });
    table.add("latency_ms", Message("p{} (ms)", report.goal.percentile),
              [number](Option at) { return latencyCell(at, number); });
    table.add(keyOf(load, "most_streams", "most_rate"),
              load.isStreams() ? Message("Most streams") : Message("Most a second"),
              [load](Option at) { return mostCell(at, load); });
    table
        .add("memory_bytes", Message("Memory"),
             [](Option at) { return at->memoryBytes ? Cell::ofBytes(*at->memoryBytes) : Cell(); })
        .whereKnown();
    table.add("fits", Message("Verdict"), [](Option at) {
        return at->runs.empty() ? Cell(nullptr, Message("not played"))
                                : Cell(at->fits(), described(at->runs.front().verdict));
    });
    table.store("frame_ms", [](Option at) { return at->frameMs; });
    table.store("estimated_ms", [](Option at) { return at->estimatedMs; });
    table.store("estimated_most",
                [load](Option at) { return amountCell(load, at->estimatedMost); });
    table.store("runs", [](Option at) { return arrayOf(at->runs, runJson); });
    return table.finish();
}

ReportTable stagesTable(const LoadRun& run, bool hasSource) {
    TableBuilder<LoadRun> table({run});
    const auto addStage = [&](const char* key, Message title, double StageMs::* stage) {
        if (hasSource || stage == &StageMs::model)
            table.add(key, std::move(title),
                      [stage](const LoadRun& at) { return at.stages.*stage; });
    };
    table.add("waiting_ms", Message("Waiting (ms)"), &LoadRun::waitingMs);
    addStage("decode_ms", Message("Decoding (ms)"), &StageMs::decode);
    addStage("prepare_ms", Message("Preparing (ms)"), &StageMs::prepare);
    addStage("model_ms", Message("Model (ms)"), &StageMs::model);
    addStage("interpret_ms", Message("Result (ms)"), &StageMs::interpret);
    table.add("busy", Message("Workers busy"),
              [](const LoadRun& at) { return Cell::of(at.busyShare, Figure::Unit::Share); });
    table.show(Message("Frames late"),
               [](const LoadRun& at) { return Message("{} of {}", at.late, at.frames); });
    return table.finish();
}

Json jsonOf(const CapacityReport& report) {
    const Load& load = report.load;
    const ServingOption* best = report.best();
    Json json = startReport(report.model.get());
    json.update(placeJson(report.machine, report.host));
    json[keyOf(load, "streams", "rate")] = amountCell(load, load.amount).stored;
    json["fps"] = orNull(load.framesPerSecond);
    json["budget_ms"] = report.goal.budgetMs;
    json["percentile"] = report.goal.percentile;
    json["source"] = report.source.empty() ? Json() : Json(report.source);
    json["fits"] = best != nullptr ? Json(best->fits()) : Json();
    json[keyOf(load, "most_streams", "most_rate")] =
        best != nullptr ? amountCell(load, best->most()).stored : Json();
    json["text"] = textsJson(answerOf(report, measuredText));
    json["warnings"] = textsJson(report.result.warnings);
    json["interrupted"] = report.result.cancelled;
    json["settings"] = Json::array();
    json["not_played"] = Json::array();
    for (const Json& row : tableOf(report, measuredText).json())
        json[row["runs"].empty() ? "not_played" : "settings"].push_back(row);
    return json;
}

} // namespace arenascope
