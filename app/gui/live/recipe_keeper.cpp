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

RecipeKeeper::RecipeKeeper(Session& session, LivePlayer& player, QObject* owner)
    : QObject(owner), session_(session), player_(player), sizing_(session.engine().loader, this) {
    connect(&session, &Session::documentChanged, &sizing_, &Job::cancel);
}

void RecipeKeeper::reset(const std::string& choice) {
    choice_ = choice;
    asked_.reset();
    inUse_.reset();
    draft_.reset();
    refusal_.clear();
    base_.clear();
    guess_ = {};
    emit changed();
}

void RecipeKeeper::choose(const std::string& choice) {
    ask(choice, false);
}

void RecipeKeeper::edit(const Recipe& draft) {
    draft_ = draft;
    ask(recipeJson(draft, -1), true);
    emit changed();
}

void RecipeKeeper::undo() {
    if (inUse_)
        draft_ = inUse_->recipe;
    asked_.reset();
    refusal_.clear();
    emit changed();
}

void RecipeKeeper::ask(const std::string& choice, bool isDraft) {
    asked_ = choice;
    askedIsDraft_ = isDraft;
    if (player_.loaded()) {
        player_.request({.recipe = choice});
        return;
    }
    choice_ = choice;
    sized_.reset();
    emit playerWanted();
}

void RecipeKeeper::hear(const LiveNews& news) {
    if (news.recipe)
        adopt(*news.recipe);
    // The verdict on an edit that has been overtaken says nothing about the draft.
    if (const auto& verdict = news.verdict; verdict && (!asked_ || verdict->asked == asked_))
        refusal_ = verdict->refusal ? translated(*verdict->refusal) : QString();
    if (news.recipe || news.verdict)
        emit changed();
}

void RecipeKeeper::adopt(const RecipeInUse& next) {
    const bool isAnswer = asked_ == next.choice;
    if (!isRecipeJson(next.choice)) {
        base_ = next.recipe.name;
        guess_ = next.recipe.guess;
    } else if (!inUse_ || !readsAlike(inUse_->recipe, next.recipe)) {
        guess_ = {};
    }
    const bool resizes =
        inUse_ && !sizesAlike(inUse_->recipe.preprocessing, next.recipe.preprocessing);
    if (!draft_ || !asked_ || (isAnswer && !askedIsDraft_))
        draft_ = next.recipe;
    inUse_ = next;
    choice_ = next.choice;
    if (isAnswer) {
        asked_.reset();
        emit accepted(qt(choice_));
    }
    if (resizes)
        applySizes(true);
}

bool RecipeKeeper::supplySizes() {
    if (!session_.document()->hasOpenSizes() || sized_.lock() == session_.sharedDocument())
        return true;
    applySizes(false);
    return false;
}

void RecipeKeeper::applySizes(bool replacing) {
    const Document& document = *session_.document();
    sizing_.start(
        tr("Reading the recipe"),
        [model = document.inspection.model, choice = choice_, shapes = document.shapes,
         replacing](const JobContext&) {
            return replacing ? withRecipeSizeInstead(*model, choice, shapes)
                             : withRecipeSize(*model, choice, shapes);
        },
        [this](const Result<ShapeChoices>& shapes) {
            sized_ = session_.sharedDocument();
            // A recipe that cannot be read is the player's to report.
            if (shapes && !session_.opening() && *shapes != session_.document()->shapes)
                session_.setShapes(*shapes);
            else
                emit playerWanted();
        });
}

QString RecipeKeeper::title() const {
    QString base = QFileInfo(qt(base_)).fileName();
    if (!inUse_ || !isRecipeJson(choice_))
        return base;
    return base.isEmpty() ? tr("custom") : tr("%1, edited").arg(base);
}

QStringList RecipeKeeper::notices() const {
    QStringList lines;
    if (!inUse_)
        return lines;
    if (isGuess() && inUse_->recipe.guess.empty())
        lines << sentence(guess_);
    for (const Message& notice : inUse_->notices)
        lines << sentence(notice);
    for (const Message& notice : inUse_->secondNotices)
        lines << tr("Second model: %1").arg(sentence(notice));
    return lines;
}

} // namespace arenascope
