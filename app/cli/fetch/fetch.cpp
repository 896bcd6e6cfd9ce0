#include "engine/hub/fetch.h"

#include "app/cli/interrupt.h"
#include "app/cli/printing.h"
#include "engine/core/secrets.h"

namespace arenascope::cli {
namespace {

ReportTable listedModelsTable(std::vector<hub::ListedModel> models) {
    using hub::ListedModel;
    TableBuilder<ListedModel> table(std::move(models));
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

Failure severalModels(const std::string& name, const hub::FileChoices& choices) {
    Failure failure = invalid("the repository has several models; choose one with --file:");
    failure.value().file = name;
    for (const std::string& path : choices.paths)
        failure.value().causes.push_back({.message = Message("{}", path)});
    return failure;
}

void showWait(std::chrono::seconds wait) {
    printMessage("Waiting " + toText(wait.count()) + " s, as the server asks");
}

Status printListedModels(const hub::Settings& settings, Output output) {
    const ReportTable table = listedModelsTable(TRY(hub::readModelList(settings)));
    Json report = startReport();
    report["cache"] = settings.cache.string();
    report["models"] = table.json();
    output == Output::Json ? printJson(report) : printResult(tableText(table));
    return {};
}

Json fetchedJson(const std::string& name, const hub::Fetched& fetched) {
    const auto pathText = [](const std::filesystem::path& path) { return path.string(); };
    Json report = startReport();
    report["name"] = withoutSecrets(name);
    report["path"] = fetched.model.string();
    report["data"] = arrayOf(fetched.data, pathText);
    report["configs"] = arrayOf(fetched.configs, pathText);
    report["recipe"] = fetched.recipe ? Json(fetched.recipe->string()) : Json();
    report["received_bytes"] = fetched.receivedBytes;
    return report;
}

} // namespace

Result<ExitStatus> execute(const FetchRequest& request, Output output) {
    hub::Settings settings = TRY(hub::settingsFromEnvironment());
    settings.offline = settings.offline || request.offline;
    if (request.list) {
        TRY(printListedModels(settings, output));
        return ExitStatus::Done;
    }

    std::string shownFile;
    const auto show = [&](const hub::Progress& progress) {
        if (std::exchange(shownFile, progress.file) != progress.file)
            printMessage("Downloading " + progress.file + " (" + bytesToText(progress.total) + ")");
        showProgress(progress.bytes >> 10, progress.total >> 10, "KiB");
    };
    const InterruptWatch interrupt;
    const auto outcome =
        hub::fetch(request.name, request.file, {settings, interrupt.token(), show, showWait});
    if (!outcome && outcome.error().kind == ErrorKind::Cancelled) {
        printMessage("Interrupted; the same command goes on from here.");
        return ExitStatus::Failed;
    }
    if (!outcome)
        return Failure(outcome.error());
    if (const auto* choices = std::get_if<hub::FileChoices>(&*outcome))
        return severalModels(request.name, *choices);
    const auto& fetched = std::get<hub::Fetched>(*outcome);
    printNotices(fetched.notices);
    output == Output::Json ? printJson(fetchedJson(request.name, fetched))
                           : printResult(fetched.model.string() + '\n');
    return ExitStatus::Done;
}

} // namespace arenascope::cli
