#include "engine/jobs/project/report.h"

#include "engine/compile/backend_list.h"
#include "engine/core/output_checks.h"
#include "engine/core/stop_scope.h"
#include "engine/jobs/project/model_html.h"
#include "engine/jobs/project/results_html.h"
#include "engine/jobs/sweep.h"
#include "engine/load/output_guard.h"
#include "engine/tables/html.h"

#include <ranges>

namespace arenascope {
namespace {

Status checkReportTarget(const std::filesystem::path& file) {
    std::error_code ignored;
    if (file.extension() != ".html" && file.extension() != ".htm" && is_regular_file(file, ignored))
        return inFile<void>(
            file.native(),
            invalid("the file exists, and only one whose name ends in .html is replaced"));
    return checkWritable(file);
}

Result<Project> measuredProject(const ReportRequest& request, JobControl control) {
    control.model = TRY(modelFor(request.model, control));
    ProjectModel model{request.model, contentHashOf(*control.model), 1, request.recipe,
                       request.source};
    const auto program = TRY(compile(control.model, request.model.compile, {control.stop}));
    SweepRequest sweep{.model = request.model};
    sweep.backends = {takeBackend(sweep.model.compile)};
    const Index most = request.model.compile.maxBatch.value_or(
        program->batchStep * (program->batching == Batching::None ? 1 : 8));
    for (Index batch = program->batchStep; batch <= std::max(most, program->batchStep); batch *= 2)
        sweep.batches.push_back(batch);
    model.sweeps.push_back({"", {}});
    model.sweeps.back().result = TRY(perform(sweep, control)).result;
    model.profile = TRY(perform(ProfileRequest{request.model}, control));
    model.batch = model.profile->profiles.front().batch;
    return Project{{std::move(model)}};
}

std::string titleOf(const ProjectModel& model) {
    return std::filesystem::path(model.request.source).filename().native() +
           (model.request.edits.empty() ? "" : ", edited");
}

} // namespace

Result<WrittenReport> writeReport(const Project& project, const std::string& file,
                                  const JobControl& control) {
    TRY(checkReportTarget(file));
    const StopScope scope(control.stop);
    WrittenReport report{file};
    std::string answers;
    std::string details;
    for (const ProjectModel& model : project.models) {
        const Result<std::shared_ptr<const Model>> original =
            openModel(model.request.source, model.request.weights);
        if (original)
            TRY(checkOutput(file, **original));
        const bool isCurrent = original && contentHashOf(**original) == model.sha256;
        const Message why =
            original ? Message("{} has changed since its results were measured.", titleOf(model))
                     : Message("{}", original.error());
        const std::string doubt =
            isCurrent ? "" : "<p>" + htmlElement("mark", why.text()) + "</p>\n";
        if (!isCurrent) {
            report.answers.push_back(why);
            if (control.onNotice)
                control.onNotice(why);
        }
        const std::vector<Message> sentences = answersOf(model);
        if (!sentences.empty())
            answers += htmlElement("h3", titleOf(model)) + doubt;
        for (const Message& sentence : sentences)
            answers += htmlElement("p", report.answers.emplace_back(sentence).text()) + '\n';

        const ModelHtml own = isCurrent ? describeModel(model, *original, control) : ModelHtml();
        details += "<section>" + htmlElement("h2", titleOf(model)) + doubt + own.description +
                   resultsHtml(model) + own.pictures + "</section>\n";
        if (control.stop.stop_requested())
            return cancelled();
    }
    std::string notes;
    for (const auto line : std::views::split(project.notes, '\n'))
        notes += htmlElement("p", std::string(line.begin(), line.end())) + '\n';
    const std::string page = htmlPage(
        "Arenascope report",
        "<div class=\"answer\">" +
            (answers.empty() ? htmlElement("p", "Nothing has been measured yet.") : answers) +
            "</div>\n" + details + (notes.empty() ? "" : htmlElement("h2", "Notes") + notes) +
            originsHtml(project));
    TRY(writeFileAtomically(file, std::array{std::string_view(page)}));
    return report;
}

Result<WrittenReport> perform(const ReportRequest& request, const JobControl& control) {
    TRY(checkReportTarget(request.file));
    const Project project =
        TRY(isProjectFile(request.model.source) ? readProject(request.model.source)
                                                : measuredProject(request, control));
    return writeReport(project, request.file, control);
}

Json jsonOf(const WrittenReport& report) {
    Json json = startReport();
    json["file"] = report.file;
    json["text"] = textsJson(report.answers);
    return json;
}

} // namespace arenascope
