#include "engine/jobs/scoring/load_predictor.h"

#include "engine/vision/recipes/recipe_choice.h"
#include "engine/vision/recipes/recipe_json.h"

namespace arenascope {
namespace {

Result<Recipe> recipeFor(const Program& program, const RecipeRequest& asked) {
    Recipe recipe = TRY(chooseRecipe(program, asked.name));
    recipe.decoding.top = static_cast<int>(asked.top.value_or(recipe.decoding.top));
    recipe.decoding.threshold =
        static_cast<float>(asked.threshold.value_or(recipe.decoding.threshold));
    if (!asked.labels.empty()) {
        std::error_code ignored;
        const bool hidesSet = std::ranges::count(labelSetNames(), asked.labels) > 0 &&
                              std::filesystem::is_regular_file(asked.labels, ignored);
        recipe.labels = hidesSet ? "./" + asked.labels : asked.labels;
        recipe.classNames.clear();
    }
    if (!asked.then.empty())
        recipe.then = SecondStage{asked.then};
    if (!asked.reference.empty())
        recipe.reference = asked.reference;
    return recipe;
}

} // namespace

Result<Predictor> loadPredictor(const std::shared_ptr<const Model>& model, CompileOptions options,
                                const RecipeRequest& recipe, const JobControl& control,
                                Index usualBatch) {
    options.shapes = TRY(withRecipeSize(*model, recipe.name, options.shapes));

    Result<std::shared_ptr<const Program>> program = cancelled();
    if (const auto shapes = resolveInputShapes(*model, options.shapes);
        usualBatch > 1 && !options.maxBatch && shapes && shapes->chosenBatch.value_or(1) == 1) {
        CompileOptions batched = options;
        batched.maxBatch = usualBatch;
        program = compile(model, batched);
    }
    if (!program)
        program = TRY(compile(model, options));
    control.announce((*program)->notices);

    Recipe chosen = TRY(recipeFor(**program, recipe));
    Predictor predictor = TRY(Predictor::create(*program, std::move(chosen), options));
    control.announce(predictor.notices());
    if (const Program* second = predictor.secondProgram())
        control.announce(second->notices);
    control.announce(predictor.secondNotices());
    return predictor;
}

std::string selfContainedRecipe(const Predictor& predictor) {
    Recipe recipe = predictor.recipe();
    recipe.then.reset();
    recipe.reference.clear();
    if (!recipe.labels.empty() && std::ranges::count(labelSetNames(), recipe.labels) == 0) {
        recipe.labels.clear();
        recipe.classNames.clear();
        std::ranges::transform(predictor.labels(), std::back_inserter(recipe.classNames),
                               &Label::name);
    }
    if (const ImageInput& input = predictor.preprocessor().input(); !input.flexible)
        recipe.preprocessing.size = {input.height, input.width};
    return recipeJson(recipe, -1);
}

Result<ModelEdits::Texts> recipeMetadata(const std::shared_ptr<const Model>& model,
                                         const CompileOptions& options, const std::string& choice) {
    const Predictor predictor = TRY(loadPredictor(model, options, {.name = choice}, {}));
    if (predictor.recipe().then || !predictor.recipe().reference.empty())
        return invalid(
            "a recipe with a second model or a reference photo cannot be stored in a model");
    return ModelEdits::Texts{{kRecipeKey, selfContainedRecipe(predictor)},
                             {kGuessedRecipeKey, predictor.recipe().guess.empty() ? "" : "1"}};
}

} // namespace arenascope
