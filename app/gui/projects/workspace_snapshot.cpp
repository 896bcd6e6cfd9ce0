#include "app/gui/projects/workspace_snapshot.h"

#include "app/gui/live/recipe_keeper.h"
#include "app/gui/live/source_results.h"
#include "app/gui/session/measurements.h"
#include "app/gui/session/optimisation.h"
#include "engine/core/file_hash.h"

namespace arenascope {
namespace {

ProjectModel storedFormOf(WorkspaceModel& model) {
    const auto optimisation = model.state<ModelOptimisation>();
    ProjectModel stored{
        .request = {model.original()->source, model.weights, model.edits, model.options},
        .sha256 = model.sha256,
        .batch = model.batch,
        .recipe = model.state<RecipeState>()->choice,
        .source = model.state<SourceResults>()->source,
        .data = optimisation->data,
        .sweptInput = model.state<ModelSweeps>()->sweptInput.toStdString(),
        .score = optimisation->report,
        .scoreRecipe = optimisation->recipe,
        .scoreCommands = optimisation->commands,
        .keptInFloat = optimisation->keptInFloat,
        .madeBy = model.madeBy};
    const auto sweeps = model.state<ModelSweeps>();
    for (std::size_t index = 0; index < sweeps->results.size(); ++index)
        if (!sweeps->results[index].points.empty())
            stored.sweeps.push_back(
                {sweeps->origins[index].name.toStdString(), sweeps->results[index]});
    if (const auto profile = model.state<ModelProfile>(); profile->hasResults()) {
        stored.profile = profile->report;
        stored.peak = profile->peak;
    }
    if (const auto capacity = model.state<ModelCapacity>(); capacity->hasResults())
        stored.capacity = capacity->report;
    return stored;
}

/// Into a folder that is named by its content, so that no other copy is ever replaced.
Result<std::string> lastingCopyOf(const std::filesystem::path& draft,
                                  const std::filesystem::path& folder) {
    constexpr std::size_t kDigits = 12;
    const auto source = TRY(SourceFile::open(draft));
    const auto bytes = TRY(source->head(source->size()));
    auto copy = folder / sha256OfBytes(bytes).substr(0, kDigits) / draft.filename();
    if (std::error_code ignored; !exists(copy, ignored)) {
        create_directories(copy.parent_path(), ignored);
        TRY(writeFileAtomically(copy, std::array{std::string_view(bytes)}));
    }
    return copy;
}

} // namespace

WorkspaceSnapshot::WorkspaceSnapshot(const Workspace& workspace, const SharedModel& shown,
                                     const std::vector<ProjectModel>& absent, const QString& notes)
    : project_{.notes = notes.toStdString()} {
    for (const SharedModel& model : workspace.models()) {
        if (model == shown)
            project_.shown = origins_.size();
        project_.models.push_back(storedFormOf(*model));
        origins_.push_back({model, model->original(), model->files, model->isDraft});
    }
    std::ranges::copy(absent, std::back_inserter(project_.models));
}

const Project& WorkspaceSnapshot::hashed(Hashing hashing) {
    for (std::size_t index = 0; const Origin& origin : origins_) {
        ProjectModel& model = project_.models[index++];
        if (model.sha256.empty() && (hashing == Hashing::All || model.hasResults()) &&
            stampsOf(*origin.original) == origin.files)
            model.sha256 = contentHashOf(*origin.original);
    }
    return project_;
}

Status WorkspaceSnapshot::save(const std::filesystem::path& file, Hashing hashing) {
    Project project = hashed(hashing);
    std::set<std::string> drafts;
    for (std::size_t index = 0; index < project.models.size(); ++index) {
        const ProjectModel& model = project.models[index];
        if (index < origins_.size() && origins_[index].isDraft)
            drafts.insert(model.request.source);
        if (std::error_code ignored;
            model.score && std::filesystem::exists(model.score->file, ignored))
            drafts.insert(model.score->file);
    }
    for (const std::string& draft : drafts) {
        const std::string copy = TRY(lastingCopyOf(draft, filesFolderOf(file)));
        for (ProjectModel& model : project.models) {
            if (model.request.source == draft)
                model.request.source = copy;
            if (model.score && model.score->file == draft)
                model.score->file = copy;
            for (Words& command : model.scoreCommands)
                std::ranges::replace(command, draft, copy);
            for (ProjectModel::Sweep& sweep : model.sweeps)
                for (Words& command : sweep.result.requests)
                    std::ranges::replace(command, draft, copy);
        }
    }
    return saveProject(file, project);
}

std::filesystem::path WorkspaceSnapshot::filesFolderOf(std::filesystem::path file) {
    return file.replace_extension(kProjectFilesExtension);
}

void WorkspaceSnapshot::keepHashes() const {
    for (std::size_t index = 0; index < origins_.size(); ++index)
        if (const SharedModel model = origins_[index].model.lock(); model && model->sha256.empty())
            model->sha256 = project_.models[index].sha256;
}

void WorkspaceSnapshot::markSaved() const {
    for (const Origin& origin : origins_) {
        const SharedModel model = origin.model.lock();
        if (!model)
            continue;
        model->isDraftSaved = model->areEditsSaved = true;
        model->state<ModelProfile>()->saved = true;
        model->state<ModelCapacity>()->saved = true;
        model->state<ModelOptimisation>()->saved = true;
        for (ModelSweeps::Origin& sweep : model->state<ModelSweeps>()->origins)
            sweep.unsavedRevision = 0;
    }
}

} // namespace arenascope
