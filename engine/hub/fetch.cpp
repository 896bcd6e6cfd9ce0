#include "engine/hub/fetch.h"

#include "engine/core/source_file.h"
#include "engine/hub/download.h"
#include "engine/hub/model_files.h"
#include "engine/hub/retry.h"

namespace arenascope::hub {
namespace {

/// One that is there stays, since the user may have edited it.
Status addRecipe(const ListedModel& listed, Fetched& fetched) {
    fetched.recipe = std::filesystem::path(fetched.model).replace_extension(".recipe.json");
    std::error_code ignored;
    if (std::filesystem::exists(*fetched.recipe, ignored))
        return {};
    return writeFileAtomically(*fetched.recipe, std::array{std::string_view(listed.recipe)});
}

Result<FetchOutcome> fetchListed(const ListedModel& listed, const Context& context) {
    Fetched fetched{context.settings.cache / listed.fileName};
    fetched.receivedBytes = TRY(download(listed.file, fetched.model, context));
    TRY(addRecipe(listed, fetched));
    return fetched;
}

class RepositoryFetch {
public:
    RepositoryFetch(RepositoryName name, std::string file, std::span<const ListedModel> list,
                    const Context& context)
        : name_(std::move(name)), file_(std::move(file)), list_(list), context_(context),
          cached_(cachedSnapshots(name_, context.settings)) {}

    Result<FetchOutcome> run() const {
        std::optional<FetchOutcome> kept = fromCache();
        // Someone who has the model should sit through no retry and no wait.
        Context impatient = context_;
        impatient.settings.longestWait = {};
        const Result<Snapshot> current =
            kept ? currentSnapshot(name_, impatient)
                 : withRetries(context_, [this] { return currentSnapshot(name_, context_); });
        if (current)
            return from(*current);
        if (!kept || current.error().kind == ErrorKind::Cancelled)
            return Failure(current.error());
        if (auto* fetched = std::get_if<Fetched>(&*kept); fetched && !context_.settings.offline)
            fetched->notices.push_back(Message(
                "this is the cached copy, and there may be a newer one: {}", current.error()));
        return *kept;
    }

private:
    std::optional<FetchOutcome> fromCache() const {
        for (const Snapshot& snapshot : cached_) {
            if (Result<FetchOutcome> outcome = from(snapshot))
                return std::move(*outcome);
        }
        return std::nullopt;
    }

    Result<FetchOutcome> from(const Snapshot& snapshot) const {
        const std::string& wanted = file_.empty() ? name_.path : file_;
        if (snapshot.files.contains(wanted))
            return withData(snapshot, wanted);
        std::vector<std::string> models;
        if (file_.empty() && !wanted.empty())
            models = TRY(modelFilesIn(snapshot, wanted + '/', context_));
        const bool found = wanted.empty() || !models.empty();
        if (models.empty())
            models = TRY(modelFilesIn(snapshot, "", context_));
        if (models.empty())
            return unsupported(
                "the repository has no ONNX or TFLite file, and no safetensors file that fits "
                "ResNet-18 or ResNet-50; look for an ONNX export of the model");
        if (!found)
            return invalid("the repository has no model at {}; its models are {}", wanted, models);
        if (models.size() > 1)
            return FileChoices{std::move(models)};
        return withData(snapshot, models.front());
    }

    Result<FetchOutcome> withData(const Snapshot& snapshot, const std::string& path) const {
        Fetched fetched{snapshot.folder / path};
        // These first, or a cut download could leave a model that runs without them.
        for (const std::string& config : configFilesOf(snapshot, path)) {
            TRY(bring(snapshot, config));
            fetched.configs.push_back(snapshot.folder / config);
        }
        fetched.receivedBytes = TRY(bring(snapshot, path));
        for (const std::string& data : TRY(dataFilesOf(snapshot, path))) {
            fetched.receivedBytes += TRY(bring(snapshot, data));
            fetched.data.push_back(snapshot.folder / data);
        }
        for (const ListedModel& listed : list_) {
            if (listed.file.checksum == snapshot.files.at(path).checksum)
                TRY(addRecipe(listed, fetched));
        }
        return fetched;
    }

    Result<std::uint64_t> bring(const Snapshot& snapshot, const std::string& path) const {
        const RemoteFile& file = snapshot.files.at(path);
        const std::filesystem::path target = snapshot.folder / path;
        if (file.url.empty())
            return 0;
        // Most commits leave the weights alone. If a link cannot be made, they are downloaded.
        std::error_code ignored;
        for (const Snapshot& older : cached_) {
            if (!exists(target, ignored) && file.matches(older.folder / path, context_.stop)) {
                create_directories(target.parent_path(), ignored);
                create_hard_link(older.folder / path, target, ignored);
            }
        }
        return download(file, target, context_);
    }

    RepositoryName name_;
    std::string file_;
    std::span<const ListedModel> list_;
    const Context& context_;
    std::vector<Snapshot> cached_;
};

Result<FetchOutcome> fetchByName(const std::string& name, const std::string& file,
                                 const Context& context) {
    const std::vector<ListedModel> list = TRY(readModelList(context.settings));
    if (const auto listed = std::ranges::find(list, name, &ListedModel::name); listed != list.end())
        return file.empty() ? fetchListed(*listed, context)
                            : invalid("a listed model is one file, so --file is not for it");
    if (const auto repository = parseRepositoryName(name, context.settings))
        return RepositoryFetch(*repository, file, list, context).run();
    std::vector<std::string> names(list.size());
    std::ranges::transform(list, names.begin(), &ListedModel::name);
    return invalid("name a repository on Hugging Face as owner/repository, or one of {}", names);
}

} // namespace

Result<FetchOutcome> fetch(const std::string& name, const std::string& file,
                           const Context& context) {
    return inFile(name, fetchByName(name, file, context));
}

} // namespace arenascope::hub
