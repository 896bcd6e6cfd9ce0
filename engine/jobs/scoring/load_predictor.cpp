#include "engine/jobs/scoring/load_predictor.h"

#include "engine/vision/recipes/recipe_choice.h"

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

} // namespace arenascope
