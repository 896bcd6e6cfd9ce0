#pragma once

#include "app/gui/live/prediction_mailbox.h"
#include "engine/vision/predictor.h"

namespace arenascope {

/// One Program's Predictor, whose recipe can be changed. It tells the window of each change.
class RecipePredictor {
public:
    RecipePredictor(std::shared_ptr<const Program> program, CompileOptions options,
                    PredictionMailbox& mailbox);

    /// Whether the recipe has changed. One that is refused leaves the last in use.
    bool changeRecipe(const std::string& choice);
    /// Or why no recipe has worked yet.
    Result<Predictor>& predictor() { return predictor_; }

private:
    Status adopt(const std::string& choice);

    const std::shared_ptr<const Program> program_;
    const CompileOptions options_;
    PredictionMailbox& mailbox_;
    Result<Predictor> predictor_ = cancelled();
};

} // namespace arenascope
