#include "app/gui/projects/restored_models.h"

#include "app/gui/live/recipe_keeper.h"
#include "app/gui/live/source_results.h"
#include "app/gui/session/measurements.h"
#include "app/gui/session/messages.h"
#include "app/gui/session/optimisation.h"
#include "engine/core/stop_scope.h"
#include "engine/core/system.h"

namespace arenascope {
namespace {

Result<WorkspaceModel> reopened(const ModelRequest& request, const QFont& font,
                                const std::stop_token& stop) {
    const auto original = TRY(openModel(request.source, request.weights));
    const auto edited = TRY(inFile(request.source, applyEdits(original, request.edits)));
    WorkspaceModel model;
    model.document = TRY(inFile(
        request.source,
        Document::describe(edited, choicesThatFit(*edited, request.compile.shapes), font, stop)));
    model.files = stampsOf(*original);
    model.sha256 = contentHashOf(*original);
    model.weights = request.weights;
    model.edits = request.edits;
    model.unedited = model.isEdited() ? original : nullptr;
    model.editNumber = model.isEdited() ? 1 : 0;
    model.options = request.compile;
    model.options.shapes = model.document->shapes;
    if (model.options.threads < 1 || model.options.threads > usableCores())
        model.options.threads = defaultThreads();
    return model;
}

SharedModel withChoicesOf(const ProjectModel& stored, const WorkspaceModel& opened) {
    auto model = std::make_shared<WorkspaceModel>(opened);
    model->batch = stored.batch;
    model->madeBy = stored.madeBy;
    if (stored.batch > 1)
        model->options.maxBatch = std::max(stored.batch, model->options.maxBatch.value_or(1));
    model->state<RecipeState>()->chosen = !stored.recipe.empty();
    model->state<RecipeState>()->choice = stored.recipe;
    model->state<SourceResults>()->source = stored.source;
    model->state<ModelOptimisation>()->data = stored.data;
    model->state<ModelOptimisation>()->recipe = stored.scoreRecipe;
    model->state<ModelSweeps>()->input = model->state<ModelSweeps>()->sweptInput =
        qt(stored.sweptInput);
    return model;
}

void giveResults(ProjectModel stored, WorkspaceModel& model) {
    stored.keepLinksBelow(
        model.standsIn ? 0 : static_cast<SourceId>(model.document->inspection.nodes.size()));
    ModelSweeps& sweeps = *model.state<ModelSweeps>();
    for (ProjectModel::Sweep& sweep : stored.sweeps) {
        if (!sweep.name.empty()) {
            sweeps.origins.push_back({qt(sweep.name)});
            sweeps.results.emplace_back();
        }
        const std::size_t place = sweep.name.empty() ? 0 : sweeps.results.size() - 1;
        sweeps.origins[place].unsavedRevision = -1;
        sweeps.results[place] = std::move(sweep.result);
    }
    if (stored.profile) {
        model.state<ModelProfile>()->report = std::move(*stored.profile);
        model.state<ModelProfile>()->peak = stored.peak;
    }
    model.state<ModelCapacity>()->report = std::move(stored.capacity);
    model.state<ModelOptimisation>()->report = std::move(stored.score);
    model.state<ModelOptimisation>()->commands = std::move(stored.scoreCommands);
    // Not among the choices, since a file that has changed may lack these layers.
    model.state<ModelOptimisation>()->keptInFloat = std::move(stored.keptInFloat);
}

void linkQuantizedFiles(const std::vector<SharedModel>& models) {
    for (const SharedModel& model : models)
        for (const SharedModel& other : models)
            if (const auto state = model->state<ModelOptimisation>();
                state->report && !other->isEdited() &&
                state->report->file == other->original()->source)
                state->result = other;
}

} // namespace

RestoredModels RestoredModels::of(const Project& project, const QFont& font,
                                  const std::stop_token& stop) {
    const StopScope scope(stop);
    RestoredModels restored;
    for (std::size_t index = 0; index < project.models.size() && !stop.stop_requested(); ++index) {
        const ProjectModel& stored = project.models[index];
        const Result<WorkspaceModel> opened = reopened(stored.request, font, stop);
        if (!opened) {
            restored.absent.push_back(stored);
            restored.whyAbsent.push_back(opened.error());
            continue;
        }
        const bool hasChanged = opened->sha256 != stored.sha256;
        if (hasChanged && (stored.hasResults() || !stored.sha256.empty()))
            restored.changed.insert(opened->document->name().toStdString());
        const SharedModel model = withChoicesOf(stored, *opened);
        if (!hasChanged) {
            giveResults(stored, *model);
        } else if (stored.hasResults()) {
            const SharedModel old = restored.models.emplace_back(withChoicesOf(stored, *opened));
            old->outdated = old->standsIn = true;
            old->sha256 = stored.sha256;
            old->files.front().size = index; // No content has this stamp.
            old->files.front().modified = std::filesystem::file_time_type::min();
            giveResults(stored, *old);
            model->version = old->version + 1;
        }
        // The project may hold the present content too, with choices of its own.
        const auto isPresent = [&](const ProjectModel& other) {
            return other.sha256 == opened->sha256 &&
                   other.request.source == stored.request.source &&
                   other.request.edits == stored.request.edits;
        };
        if (!hasChanged || !stored.hasResults() || std::ranges::none_of(project.models, isPresent))
            restored.models.push_back(model);
        if (index == project.shown || !restored.shown)
            restored.shown = restored.models.back();
    }
    linkQuantizedFiles(restored.models);
    return restored;
}

} // namespace arenascope
