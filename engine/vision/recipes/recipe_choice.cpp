#include "engine/vision/recipes/recipe_choice.h"

#include "engine/vision/recipes/recipe_config.h"
#include "engine/vision/recipes/recipe_fields.h"
#include "engine/vision/recipes/recipe_guess.h"
#include "engine/vision/recipes/recipe_json.h"

namespace arenascope {
namespace {

/// Opening a stranger's model must not read other files of the user's.
Result<Recipe> recipeInMetadata(std::string_view json, bool wasGuessed) {
    Recipe recipe = TRY(parseRecipe(json));
    bool namesFiles = false;
    changePaths(recipe, [&](const std::string& path) {
        namesFiles = true;
        return path;
    });
    if (namesFiles)
        return invalid("a recipe in a model's metadata cannot name a file");
    recipe.name = "metadata";
    if (wasGuessed)
        recipe.guess = Message("the recipe in its metadata was a guess");
    return recipe;
}

/// Null where it is left to a guess.
Result<std::optional<Recipe>> statedRecipe(const Model& model, std::string_view choice) {
    if (!choice.empty())
        return TRY(namedRecipe(choice));
    if (const auto beside = recipeFileBeside(model))
        return TRY(readRecipe(*beside));
    if (const auto stored = model.metadata.find(kRecipeKey); stored != model.metadata.end())
        return TRY(recipeInMetadata(stored->second, model.metadata.contains(kGuessedRecipeKey)));
    return std::nullopt;
}

Result<Recipe> recipeFor(const Program& program, std::string_view choice) {
    const ImageInput input = TRY(imageInput(program));
    if (std::optional<Recipe> stated = TRY(statedRecipe(*program.model, choice)))
        return std::move(*stated);
    const ModelFacts facts = ModelFacts::of(program, input);
    Recipe guess = TRY(guessRecipe(facts, program.inputs.front().type.dtype));
    return TRY(RecipeConfig::of(*program.model)).over(std::move(guess), facts);
}

/// As far as they can be known before the input has a size.
Result<Preprocessing> stepsFor(const Model& model, std::string_view choice) {
    if (const std::optional<Recipe> stated = TRY(statedRecipe(model, choice)))
        return stated->preprocessing;
    if (const auto configured = TRY(RecipeConfig::of(model)).preprocessing)
        return *configured;
    return recipeSuggestedByNames(model).value_or(Recipe()).preprocessing;
}

} // namespace

Result<Recipe> namedRecipe(std::string_view choice) {
    if (isRecipeJson(choice))
        return parseRecipe(choice);
    std::error_code ignored;
    const bool isFile = std::ranges::count(recipeNames(), choice) == 0 &&
                        (choice.find_first_of("./") != std::string_view::npos ||
                         std::filesystem::exists(choice, ignored));
    return isFile ? readRecipe(choice) : builtInRecipe(choice);
}

std::optional<std::filesystem::path> recipeFileBeside(const Model& model) {
    const auto file = std::filesystem::path(model.source).replace_extension(".recipe.json");
    std::error_code ignored;
    return exists(file, ignored) ? std::optional(file) : std::nullopt;
}

Result<Recipe> chooseRecipe(const Program& program, std::string_view choice) {
    return inFile(program.model->source, recipeFor(program, choice));
}

Result<ShapeChoices> withRecipeSize(const Model& model, std::string_view choice,
                                    ShapeChoices shapes) {
    const Preprocessing steps = TRY(inFile(model.source, stepsFor(model, choice)));
    // Shapes that do not fit the model are the compiler's to report.
    const Result<InputShapes> resolved = resolveInputShapes(model, shapes);
    if (!resolved || resolved->shapes.empty() || !resolved->shapes[0] ||
        resolved->shapes[0]->size() != 4)
        return shapes;

    const std::vector<InputShapes::Extent>& extents = *resolved->shapes[0];
    const auto isOpen = [&](int axis) {
        return std::holds_alternative<std::string>(extents[axis]);
    };
    const bool channelsLast =
        steps.layout ? steps.layout == ImageLayout::ChannelsLast : isOpen(1) && !isOpen(3);
    const int heightAxis = channelsLast ? 1 : 2;
    const bool flexible = steps.fit == Fit::Flexible && !steps.size;
    const bool varies = flexible && isOpen(heightAxis) && isOpen(heightAxis + 1) &&
                        extents[heightAxis] != extents[heightAxis + 1];
    for (int side = 0; side < 2 && (flexible || steps.size); ++side) {
        const auto* name = std::get_if<std::string>(&extents[heightAxis + side]);
        if (name == nullptr || shapes.maxDims.contains(*name))
            continue;
        if (varies)
            shapes.maxDims.emplace(*name, steps.sides[1]);
        else
            shapes.dims.try_emplace(*name, flexible ? steps.sides[0] : (*steps.size)[side]);
    }
    return shapes;
}

} // namespace arenascope
