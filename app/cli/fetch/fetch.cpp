#include "engine/hub/fetch.h"

#include "app/cli/command.h"
#include "app/cli/interrupt.h"
#include "app/cli/json.h"
#include "app/cli/table.h"
#include "app/cli/terminal.h"
#include "engine/core/secrets.h"

namespace arenascope::cli {
namespace {

Json listedModelJson(const hub::ListedModel& model) {
    return {{"name", model.name},
            {"title", model.title},
            {"task", model.task},
            {"licence", model.licence},
            {"bytes", model.file.bytes},
            {"sha256", model.file.checksum},
            {"url", withoutSecrets(model.file.url)}};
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

class FetchCommand final : public Command {
public:
    std::string name() const override { return "fetch"; }
    std::string summary() const override { return "Download a model, and print its path"; }

    std::vector<Flag> flags() override {
        return {{"NAME", "",
                 "A name from --list, or owner/repository or its address on Hugging Face",
                 into(name_)},
                {"--file", "PATH", "Which file, where a repository has several", into(file_)},
                {"--list", "", "List the models that have short names", turnOn(list_)},
                {"--offline", "", "Use only the cache", turnOn(offline_)},
                {"--json", "", "Print one JSON object", turnOn(json_)}};
    }

    Status checkUsage() const override {
        if (list_ && !(name_.empty() && file_.empty()))
            return invalid("--list takes no NAME and no --file");
        if (!list_ && name_.empty())
            return invalid("give a NAME, or --list to see some");
        return {};
    }

    Result<ExitStatus> run() override {
        hub::Settings settings = TRY(hub::settingsFromEnvironment());
        settings.offline = settings.offline || offline_;
        if (list_) {
            printList(TRY(hub::readModelList(settings)), settings);
            return ExitStatus::Done;
        }

        const InterruptWatch interrupt;
        const auto outcome = hub::fetch(
            name_, file_,
            {settings, interrupt.token(), std::bind_front(&FetchCommand::show, this), showWait});
        if (!outcome && outcome.error().kind == ErrorKind::Cancelled) {
            printMessage("Interrupted; the same command goes on from here.");
            return ExitStatus::Failed;
        }
        if (!outcome)
            return Failure(outcome.error());
        if (const auto* choices = std::get_if<hub::FileChoices>(&*outcome))
            return severalModels(name_, *choices);
        printFetched(std::get<hub::Fetched>(*outcome));
        return ExitStatus::Done;
    }

private:
    void show(const hub::Progress& progress) {
        if (std::exchange(shownFile_, progress.file) != progress.file)
            printMessage("Downloading " + progress.file + " (" + bytesToText(progress.total) + ")");
        showProgress(progress.bytes >> 10, progress.total >> 10, "KiB");
    }

    void printList(const std::vector<hub::ListedModel>& models,
                   const hub::Settings& settings) const {
        if (json_) {
            Json report = startReport();
            report["cache"] = settings.cache.string();
            report["models"] = arrayOf(models, listedModelJson);
            printJson(report);
            return;
        }
        Table table({{"Name"}, {"What it does"}, figures("Size"), {"Licence"}});
        for (const hub::ListedModel& model : models)
            table.add({model.name, model.task, bytesToText(model.file.bytes), model.licence});
        printResult(table.text());
    }

    void printFetched(const hub::Fetched& fetched) const {
        printNotices(fetched.notices);
        if (!json_) {
            printResult(fetched.model.string() + '\n');
            return;
        }
        Json report = startReport();
        report["name"] = withoutSecrets(name_);
        report["path"] = fetched.model.string();
        report["data"] = arrayOf(fetched.data, [](const auto& path) { return path.string(); });
        report["configs"] =
            arrayOf(fetched.configs, [](const auto& path) { return path.string(); });
        report["recipe"] = fetched.recipe ? Json(fetched.recipe->string()) : Json();
        report["received_bytes"] = fetched.receivedBytes;
        printJson(report);
    }

    std::string name_;
    std::string file_;
    bool list_ = false;
    bool offline_ = false;
    bool json_ = false;
    std::string shownFile_;
};

} // namespace

std::unique_ptr<Command> makeFetchCommand() {
    return std::make_unique<FetchCommand>();
}

} // namespace arenascope::cli
