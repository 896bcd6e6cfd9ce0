#pragma once

#include "app/gui/live/playback.h"

namespace arenascope {

/// What a RecipeKeeper knows of one model.
struct RecipeState : ModelState {
    bool chosen = false; ///< Until the model is first shown, `choice` means nothing.
    std::string choice;
    std::optional<std::string> asked; ///< The user's latest, until it is in use.
    bool askedIsDraft = false;
    std::optional<RecipeInUse> inUse;
    std::optional<Recipe> draft;
    QString refusal;
    std::weak_ptr<const Document> sized; ///< The last that `choice` had its say on.
    std::string base;                    ///< The name of the recipe that the edits started from.
    Message guess; ///< It outlasts the edits that settle nothing that was guessed.
};

/// The shown model's recipe: the one in use, and the draft that the user is editing. A draft that
/// the engine refuses stays, since the way from one good recipe to another may lead through it.
class RecipeKeeper : public QObject {
    Q_OBJECT

public:
    RecipeKeeper(Session& session, Playback& playback, QObject* owner);

    /// Turns to the session's model. One that is new starts with `firstChoice`. Choices are as for
    /// `chooseRecipe`.
    void followModel(const std::string& firstChoice);
    void choose(const std::string& choice);
    void edit(const Recipe& draft);
    /// Goes back to the recipe in use.
    void undo();
    void update(const PredictionUpdate& update);

    /// Gives the recipe's height and width to a model that leaves them open. False while that is
    /// being done.
    bool supplySizes();
    bool sizing() const { return sizing_.running(); }

    const std::string& choice() const { return state_->choice; }
    const std::optional<RecipeInUse>& inUse() const { return state_->inUse; }
    const std::optional<Recipe>& draft() const { return state_->draft; }
    /// Why the last choice or edit is not in use; empty if it is.
    const QString& refusal() const { return state_->refusal; }
    /// "yunet", "yunet, edited", or a file's name.
    QString title() const;
    bool isGuess() const { return !state_->guess.empty(); }
    QStringList notices() const;

signals:
    void changed();
    /// There is no Predictor to ask, and one is needed.
    void playbackWanted();
    /// The user's choice or edit has worked.
    void accepted(const QString& choice);

private:
    void ask(const std::string& choice, bool isDraft);
    void adopt(const RecipeInUse& next);
    void applySizes(bool replacing);

    Session& session_;
    Playback& playback_;
    Job sizing_;
    std::shared_ptr<RecipeState> state_ = std::make_shared<RecipeState>();
};

} // namespace arenascope
