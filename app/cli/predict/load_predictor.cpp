#include "app/cli/predict/load_predictor.h"

#include "app/cli/printing.h"
#include "engine/vision/recipes/recipe_choice.h"

namespace arenascope::cli {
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

Result<Predictor> loadPredictor(const PredictRequest& request, Index usualBatch) {
    const auto model = TRY(modelFor(request.model, printingNotices()));
    CompileOptions options = request.model.compile;
    options.shapes = TRY(withRecipeSize(*model, request.recipe.name, options.shapes));

    Result<std::shared_ptr<const Program>> program = cancelled();
    if (const auto shapes = resolveInputShapes(*model, options.shapes);
        usualBatch > 1 && !options.maxBatch && shapes && shapes->chosenBatch.value_or(1) == 1) {
        CompileOptions batched = options;
        batched.maxBatch = usualBatch;
        program = compile(model, batched);
    }
    if (!program)
        program = TRY(compile(model, options));
    printNotices((*program)->notices);

    Recipe recipe = TRY(recipeFor(**program, request.recipe));
    Predictor predictor = TRY(Predictor::create(*program, std::move(recipe), options));
    printNotices(predictor.notices());
    if (const Program* second = predictor.secondProgram())
        printNotices(second->notices);
    printNotices(predictor.secondNotices());
    return predictor;
}

} // namespace arenascope::cli
