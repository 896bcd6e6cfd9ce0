#include "app/gui/live/recipe_predictor.h"

#include "app/gui/live/result_text.h"
#include "engine/vision/provenance.h"
#include "engine/vision/recipes/recipe_choice.h"

namespace arenascope {
namespace {

RecipeInUse describeRecipe(const std::string& choice, const Predictor& predictor) {
    RecipeInUse inUse{.choice = choice,
                      .recipe = predictor.recipe(),
                      .notices = predictor.notices(),
                      .layout = CsvLayout(predictor),
                      .inputCaption = ResultText::inputCaption(predictor.preprocessor())};
    inUse.files = filesOf(predictor);
    inUse.inputSize = {predictor.preprocessor().input().height,
                       predictor.preprocessor().input().width};
    const Result<InputShapes> declared = resolveInputShapes(*predictor.program().model, {});
    inUse.sizeIsOpen = declared && !declared->usualSizes().empty();
    if (const Program* second = predictor.secondProgram()) {
        inUse.secondShapes =
            withRecipeSize(*second->model, inUse.recipe.then->recipe, {}).value_or(ShapeChoices());
        inUse.secondNotices = predictor.secondNotices();
        inUse.secondCompileNotices = second->notices;
    }
    return inUse;
}

} // namespace

RecipePredictor::RecipePredictor(std::shared_ptr<const Program> program, CompileOptions options,
                                 PredictionMailbox& mailbox)
    : program_(std::move(program)), options_(std::move(options)), mailbox_(mailbox) {}

bool RecipePredictor::changeRecipe(const std::string& choice) {
    const Status adopted = adopt(choice);
    // With no good recipe to stay, the suggested one stands in.
    const bool standsIn = !adopted && !predictor_ && !choice.empty() && adopt({});
    if (!adopted && !predictor_)
        predictor_ = Failure(adopted.error());
    mailbox_.publish([&](PredictionUpdate& update) {
        update.verdict = {choice, adopted ? std::nullopt : std::optional(adopted.error())};
    });
    return adopted || standsIn;
}

Status RecipePredictor::adopt(const std::string& choice) {
    const bool replaces = predictor_.has_value();
    Recipe recipe = TRY(chooseRecipe(*program_, choice));
    if (replaces)
        TRY(predictor_->setRecipe(std::move(recipe)));
    else
        predictor_ = TRY(Predictor::create(program_, std::move(recipe), options_));
    RecipeInUse inUse = describeRecipe(choice, *predictor_);
    inUse.replacesAnother = replaces;
    mailbox_.publish([&](PredictionUpdate& update) { update.recipe = std::move(inUse); });
    return {};
}

} // namespace arenascope
