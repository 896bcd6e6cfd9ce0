#include "app/gui/live/recipe_keeper.h"

#include "app/gui/session/messages.h"
#include "engine/vision/recipes/recipe_choice.h"
#include "engine/vision/recipes/recipe_fields.h"
#include "engine/vision/recipes/recipe_json.h"

#include <QFileInfo>

namespace arenascope {
namespace {

bool readsAlike(const Recipe& a, const Recipe& b) {
    return a.preprocessing == b.preprocessing && a.decoding.kind == b.decoding.kind &&
           a.decoding.format == b.decoding.format;
}

bool sizesAlike(const Preprocessing& a, const Preprocessing& b) {
    return a.size == b.size && a.sides == b.sides &&
           (a.fit == Fit::Flexible) == (b.fit == Fit::Flexible);
}

/// As `withRecipeSize`, but the recipe wins over the sizes that were chosen before.
Result<ShapeChoices> withRecipeSizeInstead(const Model& model, const std::string& choice,
                                           ShapeChoices shapes) {
    const ShapeChoices stated = TRY(withRecipeSize(model, choice, {}));
    if (stated.dims.empty() && stated.maxDims.empty())
        return shapes;
    shapes.shapes.clear();
    shapes.maxDims = stated.maxDims;
    std::erase_if(shapes.dims, [&](const auto& dim) { return stated.maxDims.contains(dim.first); });
    for (const auto& [name, size] : stated.dims)
        shapes.dims[name] = size;
    return shapes;
}

} // namespace

RecipeKeeper::RecipeKeeper(Session& session, Playback& playback, QObject* owner)
    : QObject(owner), session_(session), playback_(playback),
      sizing_(session.workers().loader, this) {
    connect(&session, &Session::documentAboutToChange, &sizing_, &Job::cancel);
}

void RecipeKeeper::followModel(const std::string& firstChoice) {
    state_ = session_.model()->state<RecipeState>();
    if (!std::exchange(state_->chosen, true))
        state_->choice = firstChoice;
    emit changed();
}

void RecipeKeeper::choose(const std::string& choice) {
    ask(choice, false);
}

void RecipeKeeper::edit(const Recipe& draft) {
    state_->draft = draft;
    ask(recipeJson(draft, -1), true);
    emit changed();
}

void RecipeKeeper::undo() {
    if (state_->inUse)
        state_->draft = state_->inUse->recipe;
    state_->asked.reset();
    state_->refusal.clear();
    emit changed();
}

void RecipeKeeper::ask(const std::string& choice, bool isDraft) {
    state_->asked = choice;
    state_->askedIsDraft = isDraft;
    if (playback_.loaded()) {
        playback_.request({.recipe = choice});
        return;
    }
    state_->choice = choice;
    state_->sized.reset();
    emit playbackWanted();
}

void RecipeKeeper::update(const PredictionUpdate& update) {
    if (update.recipe)
        adopt(*update.recipe);
    // The verdict on an edit that has been overtaken says nothing about the draft.
    if (const auto& verdict = update.verdict;
        verdict && (!state_->asked || verdict->asked == state_->asked))
        state_->refusal = verdict->refusal ? translated(*verdict->refusal) : QString();
    if (update.recipe || update.verdict)
        emit changed();
}

void RecipeKeeper::adopt(const RecipeInUse& next) {
    const bool isAnswer = state_->asked == next.choice;
    if (!isRecipeJson(next.choice)) {
        state_->base = next.recipe.name;
        state_->guess = next.recipe.guess;
    } else if (!state_->inUse || !readsAlike(state_->inUse->recipe, next.recipe)) {
        state_->guess = {};
    }
    const bool resizes = state_->inUse && !sizesAlike(state_->inUse->recipe.preprocessing,
                                                      next.recipe.preprocessing);
    if (!state_->draft || !state_->asked || (isAnswer && !state_->askedIsDraft))
        state_->draft = next.recipe;
    state_->inUse = next;
    state_->choice = next.choice;
    if (isAnswer) {
        state_->asked.reset();
        emit accepted(qt(state_->choice));
    }
    if (resizes)
        applySizes(true);
}

bool RecipeKeeper::supplySizes() {
    if (!session_.document()->hasOpenSizes() || state_->sized.lock() == session_.sharedDocument())
        return true;
    applySizes(false);
    return false;
}

void RecipeKeeper::applySizes(bool replacing) {
    const Document& document = *session_.document();
    sizing_.start(
        tr("Reading the recipe"),
        [model = document.inspection.model, choice = state_->choice, shapes = document.shapes,
         replacing](const JobContext&) {
            return replacing ? withRecipeSizeInstead(*model, choice, shapes)
                             : withRecipeSize(*model, choice, shapes);
        },
        [this](const Result<ShapeChoices>& shapes) {
            state_->sized = session_.sharedDocument();
            // A recipe that cannot be read is the playback's to report.
            if (shapes && !session_.opening() && *shapes != session_.document()->shapes)
                session_.setShapes(*shapes);
            else
                emit playbackWanted();
        });
}

QString RecipeKeeper::title() const {
    QString base = QFileInfo(qt(state_->base)).fileName();
    if (!state_->inUse || !isRecipeJson(state_->choice))
        return base;
    return base.isEmpty() ? tr("custom") : tr("%1, edited").arg(base);
}

QStringList RecipeKeeper::notices() const {
    QStringList lines;
    if (!state_->inUse)
        return lines;
    if (isGuess() && state_->inUse->recipe.guess.empty())
        lines << sentence(state_->guess);
    for (const Message& notice : state_->inUse->notices)
        lines << sentence(notice);
    for (const Message& notice : state_->inUse->secondNotices)
        lines << tr("Second model: %1").arg(sentence(notice));
    return lines;
}

} // namespace arenascope
