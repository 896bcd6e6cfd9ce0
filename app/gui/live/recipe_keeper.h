#pragma once

#include "app/gui/live/live_player.h"

namespace arenascope {

/// The open model's recipe: the one in use, and the draft that the user is editing. A draft that
/// the engine refuses stays, since the way from one good recipe to another may lead through it.
class RecipeKeeper : public QObject {
    Q_OBJECT

public:
    RecipeKeeper(Session& session, LivePlayer& player, QObject* owner);

    /// Starts afresh, for another model. Choices are as for `chooseRecipe`.
    void reset(const std::string& choice);
    void choose(const std::string& choice);
    void edit(const Recipe& draft);
    /// Goes back to the recipe in use.
    void undo();
    void hear(const LiveNews& news);

    /// Gives the recipe's height and width to a model that leaves them open. False while that is
    /// being done.
    bool supplySizes();
    bool sizing() const { return sizing_.running(); }

    const std::string& choice() const { return choice_; }
    const std::optional<RecipeInUse>& inUse() const { return inUse_; }
    const std::optional<Recipe>& draft() const { return draft_; }
    /// Why the last choice or edit is not in use; empty if it is.
    const QString& refusal() const { return refusal_; }
    /// "yunet", "yunet, edited", or a file's name.
    QString title() const;
    bool isGuess() const { return !guess_.empty(); }
    QStringList notices() const;

signals:
    void changed();
    /// There is no Predictor to ask, and one is needed.
    void playerWanted();
    /// The user's choice or edit has worked.
    void accepted(const QString& choice);

private:
    void ask(const std::string& choice, bool isDraft);
    void adopt(const RecipeInUse& next);
    void applySizes(bool replacing);

    Session& session_;
    LivePlayer& player_;
    Job sizing_;
    std::string choice_;
    std::optional<std::string> asked_; ///< The user's latest, until it is in use.
    bool askedIsDraft_ = false;
    std::optional<RecipeInUse> inUse_;
    std::optional<Recipe> draft_;
    QString refusal_;
    std::weak_ptr<const Document> sized_; ///< The last that `choice_` had its say on.
    std::string base_;                    ///< The name of the recipe that the edits started from.
    Message guess_; ///< It outlasts the edits that settle nothing that was guessed.
};

} // namespace arenascope
