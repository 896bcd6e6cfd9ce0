#include "engine/jobs/sweep.h"

#include "engine/jobs/inputs.h"
#include "engine/jobs/remote/elsewhere.h"
#include "engine/jobs/trial_process.h"
#include "engine/measure/advice.h"
#include "engine/requests/arguments.h"
#include "engine/results/results_file.h"
#include "engine/results/sweep_html.h"
#include "engine/tables/figure_text.h"

namespace arenascope {
namespace {

/// Where its results went is no part of how they were measured, but saving them takes more trials.
Words argumentsThatRepeat(SweepRequest request) {
    request.files = {.results =
                         request.files.results.empty() || request.trials ? "" : "results.json"};
    return argumentsOf(std::move(request));
}

Json adviceJson(const SweepReport& report) {
    const Advice advice = advise(report.result.points, report.budget);
    const auto settingOf = [&](const SweepPoint* point) {
        Json setting = settingJson(point->setting);
        if (!report.result.others.empty())
            setting.emplace("model", report.result.model);
        return setting;
    };
    return {{"best", advice.best != nullptr ? settingOf(advice.best) : Json()},
            {"ties", arrayOf(advice.ties, settingOf)},
            {"best_of_backends", arrayOf(advice.bestOfBackends, settingOf)},
            {"undecided", arrayOf(advice.undecided, settingOf)},
            {"text", textsJson(explain(advice, report.budget, measuredText))}};
}

Result<SweepReport> sweepHere(const SweepRequest& request, const JobControl& control,
                              const PointListener& onPoint, const BeginListener& onBegin) {
    std::vector<SweptModel> models;
    for (const auto& model : TRY(modelsFor(request.model, request.others, control))) {
        const ModelRequest own =
            models.empty() ? request.model : request.model.forOther(model->source);
        NamedTensors inputs = TRY(readInputs(request.inputs, model, own.compile,
                                             models.empty() ? control : JobControl{control.stop}));
        models.push_back({model, std::move(inputs), trialsOf(own, request.inputs)});
    }
    const bool isForComparing = !request.trials && !request.files.results.empty();
    const SweepOptions options{
        .compile = request.model.compile,
        .backends = request.backends,
        .threads = request.threads,
        .batches = request.batches,
        .dims = request.dims,
        .inputs = models.front().inputs,
        .minSeconds = request.minSeconds,
        .verify = !request.skipsVerifying,
        .trials = request.trials.value_or(isForComparing ? kTrialsForComparing : 1),
        .runTrial = models.front().runTrial,
        .mostTrials = isForComparing ? kMostTrialsForComparing : 0,
        .budget = request.budget,
        .others = {models.begin() + 1, models.end()}};
    SweepResult result =
        TRY(sweep(models.front().model, options, onPoint, control.forMeasuring(), onBegin));
    return SweepReport{std::move(result), request.budget};
}

} // namespace

Result<SweepReport> perform(const SweepRequest& request, const JobControl& control,
                            const PointListener& onPoint, const BeginListener& onBegin) {
    const auto addRequest = [&](SweepResult& result) {
        result.requests = {argumentsThatRepeat(request)};
        result.host = request.host;
    };
    const BeginListener begin = [&](SweepResult result) {
        addRequest(result);
        if (onBegin)
            onBegin(result);
    };
    SweepReport report =
        TRY(request.host.empty() ? sweepHere(request, control, onPoint, begin)
                                 : performElsewhere(request, control, onPoint, begin));
    addRequest(report.result);
    return report;
}

Status checkFiles(const SweepRequest& request, const JobControl& control) {
    const SweepRequest::Files& files = request.files;
    if (!files.results.empty())
        TRY(checkResultsTarget(files.results));
    for (const std::string& file : {files.csv, files.html})
        if (std::error_code ignored;
            std::filesystem::is_regular_file(file, ignored) && readResults(file))
            return inFile<void>(file, invalid("a table will not replace these results"));
    for (const auto& model : TRY(modelsFor(request.model, request.others, control)))
        for (const std::string& file : {files.results, files.csv, files.html})
            TRY(checkBeforeWriting(file, *model, request.inputs));
    return {};
}

Status saveFiles(const SweepRequest::Files& files, const SweepReport& report,
                 const JobControl& control) {
    if (report.result.points.empty())
        return {};
    const auto targetFor = [&](const std::string& file) {
        std::error_code ignored;
        if (!report.result.cancelled || !std::filesystem::is_regular_file(file, ignored) ||
            std::filesystem::is_empty(file, ignored))
            return file;
        std::string beside = file + ".interrupted";
        control.announce(std::array{Message("{} is kept; the points go to {}", file, beside)});
        return beside;
    };
    const auto saveText = [&](const std::string& file, std::string_view text) {
        return writeFileAtomically(targetFor(file), {&text, 1});
    };
    const NamedSweep only{.result = &report.result};
    if (!files.results.empty())
        TRY(saveResults(targetFor(files.results), report.result));
    if (!files.csv.empty())
        TRY(saveText(files.csv, sweepCsv({&only, 1})));
    if (!files.html.empty())
        TRY(saveText(files.html, sweepHtml({&only, 1}, report.budget)));
    return {};
}

Json jsonOf(const SweepReport& report) {
    Json json = sweepJson(report.result, report.budget);
    json["advice"] = adviceJson(report);
    return json;
}

} // namespace arenascope
