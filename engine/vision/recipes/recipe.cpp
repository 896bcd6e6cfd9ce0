#include "engine/vision/labels/labels.h"
#include "engine/vision/recipes/recipe_fields.h"
#include "engine/vision/recipes/recipe_json.h"

namespace arenascope {
namespace {

Status checkRange(std::string_view key, double value, double least, double most) {
    if (value >= least && value <= most)
        return {};
    return invalid("the recipe's \"{}\" must be from {} to {}", key, least, most);
}

Status checkSteps(const Preprocessing& steps) {
    if (std::ranges::count(steps.deviation, 0.0F) != 0)
        return invalid("the recipe's \"{}\" must not be 0", "deviation");
    if (steps.scale == 0)
        return invalid("the recipe's \"{}\" must not be 0", "scale");
    TRY(checkRange("crop_fraction", steps.cropFraction, 0.001, 1));
    TRY(checkRange("padding", steps.padding, 0, 255));
    for (const Index side : steps.size.value_or(std::array<Index, 2>{1, 1}))
        TRY(checkRange("size", static_cast<double>(side), 1, kLargestInputSide));
    for (const Index side : steps.sides)
        TRY(checkRange("sides", static_cast<double>(side), 1, kLargestInputSide));
    return checkRange("multiple", steps.multiple, 1, static_cast<double>(steps.sides[0]));
}

Status checkDecoding(const Decoding& decoding) {
    TRY(checkRange("top", decoding.top, 1, 100'000));
    TRY(checkRange("threshold", decoding.threshold, 0, 1));
    TRY(checkRange("overlap", decoding.overlap, 0, 1));
    TRY(checkRange("most_boxes", decoding.mostBoxes, 1, 10'000));
    for (const PriorGrid& grid : decoding.priors) {
        TRY(checkRange("stride", grid.stride, 1, kLargestInputSide));
        if (grid.sizes.empty())
            return invalid("the recipe's \"{}\" must not be empty", "sizes");
    }
    return {};
}

} // namespace

Status checkRecipe(const Recipe& recipe) {
    TRY(checkSteps(recipe.preprocessing));
    TRY(checkDecoding(recipe.decoding));
    if (!recipe.then)
        return {};
    if (recipe.then->model.empty())
        return invalid("the recipe's \"{}\" must not be empty", "model");
    if (isRecipeJson(recipe.then->recipe) && TRY(parseRecipe(recipe.then->recipe)).then)
        return unsupported("the second model's recipe cannot name a third");
    return checkRange("margin", recipe.then->margin, -0.4, 4);
}

void changePaths(Recipe& recipe, const std::function<std::string(const std::string&)>& change) {
    const auto isPath = [](const std::string& text, const std::vector<std::string>& names) {
        return !text.empty() && std::ranges::count(names, text) == 0;
    };
    if (isPath(recipe.labels, labelSetNames()))
        recipe.labels = change(recipe.labels);
    if (!recipe.reference.empty())
        recipe.reference = change(recipe.reference);
    if (!recipe.then)
        return;
    if (!recipe.then->model.starts_with("sample:"))
        recipe.then->model = change(recipe.then->model);

    std::string& choice = recipe.then->recipe;
    if (!isRecipeJson(choice)) {
        if (isPath(choice, recipeNames()))
            choice = change(choice);
    } else if (Result<Recipe> second = parseRecipe(choice)) {
        changePaths(*second, change);
        choice = recipeJson(*second, -1);
    }
}

} // namespace arenascope
