#include "engine/jobs/project/results_html.h"

#include "engine/compile/backend_list.h"
#include "engine/jobs/capacity/capacity_report.h"
#include "engine/jobs/scoring/evaluate.h"
#include "engine/requests/arguments.h"
#include "engine/results/sweep_html.h"
#include "engine/tables/figure_text.h"
#include "engine/tables/html.h"

namespace arenascope {
namespace {

constexpr std::size_t kMostRowsShown = 20;

std::vector<NamedSweep> namedSweepsOf(const ProjectModel& model) {
    std::vector<NamedSweep> named(model.sweeps.size());
    std::ranges::transform(model.sweeps, named.begin(), [](const ProjectModel::Sweep& sweep) {
        return NamedSweep{sweep.name, &sweep.result};
    });
    return named;
}

std::string topOf(ReportTable table) {
    const std::size_t rest = table.rows - std::min(table.rows, kMostRowsShown);
    table.rows -= rest;
    return table.rows == 0
               ? ""
               : htmlOf(table) +
                     (rest > 0 ? htmlElement("p", "and " + toText(rest) + " more") : "");
}

std::string warningsHtml(std::span<const Message> warnings) {
    std::string html;
    for (const Message& warning : warnings)
        html += "<p>" + htmlElement("mark", warning.text()) + "</p>\n";
    return html;
}

std::string layersHtml(const ProfileReport& report) {
    Profile profile = report.profiles.front();
    std::ranges::sort(profile.steps, std::greater(), &StepProfile::ms);
    return htmlElement("h3", "Layers") +
           htmlElement("p", Message("{} runs batch {} in {} ms.", profile.title, profile.batch,
                                    measuredText(profile.runMs))
                                .text()) +
           warningsHtml(profile.warnings) + topOf(operatorsTable(profile)) +
           topOf(stepsTable(profile));
}

std::string accuracyHtml(const QuantizeReport& report) {
    const Scoreboard& board = report.board;
    std::string html = htmlElement("h3", "Accuracy") + warningsHtml(board.faults.counts()) +
                       warningsHtml(board.warnings) + htmlOf(tableOf(board));
    if (const std::optional<Score>& score = board.entries.front().standing->score)
        html += topOf(classesTable(board, *score)) + topOf(confusionsTable(*score));
    return html + topOf(layersTable(report));
}

/// The window keeps an int8 model in a temporary folder, which the reader will not have, so a
/// command reads it from where an earlier command writes it.
Words withInt8Names(Words command, const Project& project) {
    const auto shorten = [&](const std::string& file) {
        std::ranges::replace(command, file, std::filesystem::path(file).filename().native());
    };
    for (const ProjectModel& model : project.models) {
        if (model.score)
            shorten(model.score->file);
        if (!model.madeBy.empty())
            shorten(model.request.source);
    }
    return command;
}

std::vector<Words> commandsOf(const ProjectModel& model) {
    std::vector<Words> commands = model.scoreCommands;
    ModelRequest own = model.request;
    own.compile.maxBatch.reset();
    for (const ProjectModel::Sweep& sweep : model.sweeps)
        std::ranges::copy(sweep.result.requests, std::back_inserter(commands));
    if (const auto& profile = model.profile) {
        ProfileRequest request{
            .model = own, .batch = profile->profiles[0].batch, .host = profile->host};
        request.model.compile.threads = profile->profiles[0].threads;
        if (const std::string& measured = profile->profiles[0].title;
            backendRegistry().find(measured.substr(0, measured.find(' '))))
            request.model.compile = onBackend(request.model.compile, measured);
        commands.push_back(argumentsOf(request));
    }
    if (const auto& capacity = model.capacity) {
        CapacityRequest request{.model = own,
                                .goal = capacity->goal,
                                .source = capacity->source,
                                .host = capacity->host};
        takeBackend(request.model.compile);
        for (const ServingOption* option : capacity->result.leaders())
            if (const std::string name =
                    backendText(option->setting.backend, option->setting.precision);
                std::ranges::count(request.backends, name) == 0)
                request.backends.push_back(name);
        if (request.framesPerSecond = capacity->load.framesPerSecond; request.framesPerSecond)
            request.streams = static_cast<Index>(capacity->load.amount);
        else
            request.rate = capacity->load.amount;
        commands.push_back(argumentsOf(request));
    }
    if (!model.request.edits.empty())
        commands.push_back(
            argumentsOf(ExportRequest{{own.source, own.weights, own.edits}, "edited.onnx"}));
    return commands;
}

/// Those that make a model come first, since any other may read it.
std::string commandsHtml(const Project& project) {
    std::vector<Words> commands;
    for (const ProjectModel& model : project.models)
        if (!model.madeBy.empty())
            commands.push_back(model.madeBy);
    for (const ProjectModel& model : project.models)
        std::ranges::copy(commandsOf(model), std::back_inserter(commands));
    std::string html;
    for (std::set<std::string> given; const Words& arguments : commands)
        if (const std::string line = commandLine(withInt8Names(arguments, project));
            given.insert(line).second)
            html += "<p>" + htmlElement("code", line) + "</p>\n";
    return html.empty() ? html : htmlElement("h2", "To repeat it") + html;
}

} // namespace

std::vector<Message> answersOf(const ProjectModel& model) {
    std::vector<Message> answers = answerOf(namedSweepsOf(model), {}, measuredText).sentences;
    const auto add = [&](const std::vector<Message>& more) {
        answers.insert(answers.end(), more.begin(), more.end());
    };
    if (model.capacity)
        add(answerOf(*model.capacity, measuredText));
    if (const auto& score = model.score)
        add(score->best ? answerOf(*score, plainDecimal)
                        : answerOf(EvaluateReport{score->board}, plainDecimal));
    if (const auto& profile = model.profile; profile && answers.empty())
        answers.push_back(Message("{} runs batch {} in {} ms.", profile->profiles[0].title,
                                  profile->profiles[0].batch,
                                  measuredText(profile->profiles[0].runMs)));
    return answers;
}

std::string resultsHtml(const ProjectModel& model) {
    std::string html;
    if (!model.sweeps.empty())
        html += htmlElement("h3", "Sweeps") + sweepFiguresHtml(namedSweepsOf(model), {});
    for (const ProjectModel::Sweep& sweep : model.sweeps)
        html += warningsHtml(sweep.result.warnings);
    if (model.profile)
        html += layersHtml(*model.profile);
    if (model.capacity)
        html += htmlElement("h3", "Capacity") + warningsHtml(model.capacity->result.warnings) +
                htmlOf(tableOf(*model.capacity, measuredText));
    return model.score ? html + accuracyHtml(*model.score) : html;
}

std::string originsHtml(const Project& project) {
    std::set<std::string> machines;
    for (const ProjectModel& model : project.models) {
        for (const ProjectModel::Sweep& sweep : model.sweeps)
            machines.insert(machineHtml(sweep.result.machine, sweep.result.host));
        if (model.profile)
            machines.insert(machineHtml(model.profile->machine, model.profile->host));
        if (model.capacity)
            machines.insert(machineHtml(model.capacity->machine, model.capacity->host));
    }
    if (machines.empty())
        machines.insert(machineHtml(describeMachine(), {}));
    std::string html = htmlElement("h2", "The machine");
    for (const std::string& machine : machines)
        html += machine;
    return html + commandsHtml(project);
}

} // namespace arenascope
