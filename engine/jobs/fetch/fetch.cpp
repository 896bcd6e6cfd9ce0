#include "engine/jobs/fetch/fetch.h"

#include "engine/core/secrets.h"

namespace arenascope {
namespace {

Failure severalModels(const std::string& name, const hub::FileChoices& choices) {
    Failure failure = invalid("the repository has several models; choose one with --file:");
    failure.value().file = name;
    for (const std::string& path : choices.paths)
        failure.value().causes.push_back({.message = Message("{}", path)});
    return failure;
}

} // namespace

Result<FetchReport> perform(const FetchRequest& request, const JobControl& control,
                            const DownloadListener& onDownload) {
    hub::Settings settings = TRY(hub::settingsFromEnvironment());
    settings.offline = settings.offline || request.offline;
    FetchReport report{.name = request.name, .cache = settings.cache};
    if (request.list) {
        report.listed = TRY(hub::readModelList(settings));
        return report;
    }
    const hub::FetchOutcome outcome =
        TRY(hub::fetch(request.name, request.file,
                       {settings, control.stop, onDownload.onProgress, onDownload.onWait}));
    if (const auto* choices = std::get_if<hub::FileChoices>(&outcome))
        return severalModels(request.name, *choices);
    report.fetched = std::get<hub::Fetched>(outcome);
    control.announce(report.fetched->notices);
    return report;
}

ReportTable tableOf(const FetchReport& report) {
    using hub::ListedModel;
    TableBuilder<ListedModel> table(report.listed);
    table.add("name", Message("Name"), &ListedModel::name);
    table.store("title", &ListedModel::title);
    table.add("task", Message("What it does"), &ListedModel::task);
    table.add("bytes", Message("Size"),
              [](auto& model) { return Cell::ofBytes(model.file.bytes); });
    table.add("licence", Message("Licence"), &ListedModel::licence);
    table.store("sha256", [](auto& model) { return model.file.checksum; });
    table.store("url", [](auto& model) { return withoutSecrets(model.file.url); });
    return table.finish();
}

Json jsonOf(const FetchReport& report) {
    Json json = startReport();
    if (!report.fetched) {
        json["cache"] = report.cache.string();
        json["models"] = tableOf(report).json();
        return json;
    }
    const hub::Fetched& fetched = *report.fetched;
    const auto pathText = [](const std::filesystem::path& path) { return path.string(); };
    json["name"] = withoutSecrets(report.name);
    json["path"] = fetched.model.string();
    json["data"] = arrayOf(fetched.data, pathText);
    json["configs"] = arrayOf(fetched.configs, pathText);
    json["recipe"] = fetched.recipe ? Json(fetched.recipe->string()) : Json();
    json["received_bytes"] = fetched.receivedBytes;
    return json;
}

} // namespace arenascope
