#include "engine/vision/recipes/recipe.h"

#include "engine/vision/image.h"
#include "engine/vision/labels/labels.h"
#include "engine/vision/model_ports.h"
#include "engine/vision/recipes/recipe_json.h"

namespace arenascope {
namespace {

Recipe imagenetRecipe() {
    return {"imagenet",
            {.mean = {0.485F, 0.456F, 0.406F},
             .deviation = {0.229F, 0.224F, 0.225F},
             .fit = Fit::CentreCrop,
             .cropFraction = 224.0F / 256},
            Decoding::Classes};
}

std::vector<Recipe> builtInRecipes() {
    return {imagenetRecipe()};
}

Result<Recipe> builtInRecipe(std::string_view name) {
    for (Recipe& recipe : builtInRecipes())
        if (recipe.name == name)
            return std::move(recipe);
    return invalid("there is no recipe named \"{}\"; the recipes are {}", name, recipeNames());
}

Recipe guessRecipe(const Program& program, const ImageInput& input) {
    const Index classes = program.outputs.size() == 1 ? classCount(program).value_or(0) : 0;
    Recipe recipe{"generic", {}, classes > 1 ? Decoding::Classes : Decoding::Statistics};

    if (!isFloat(program.inputs.front().type.dtype)) {
        recipe.preprocessing.scale = 1;
        recipe.guess = {"the pre-processing is a guess: the image is stretched to {}×{}, with "
                        "values from 0 to 255",
                        input.height, input.width};
    } else if (isImagenetClassCount(classes) && input.channels == Image::kChannels) {
        recipe = imagenetRecipe();
        recipe.guess = {"the recipe \"imagenet\" is a guess, from the model's {} classes", classes};
    } else {
        recipe.guess = {"the pre-processing is a guess: the image is stretched to {}×{}, with "
                        "values from 0 to 1",
                        input.height, input.width};
    }
    return recipe;
}

Result<Recipe> recipeFor(const Program& program, std::string_view name) {
    const ImageInput input = TRY(imageInput(program));
    const auto& metadata = program.model->metadata;
    if (const auto stored = metadata.find("arenascope.recipe");
        name.empty() && stored != metadata.end()) {
        Recipe recipe = TRY(parseRecipe(stored->second));
        recipe.name = "metadata";
        return recipe;
    }
    Recipe recipe = name.empty() ? guessRecipe(program, input) : TRY(builtInRecipe(name));
    recipe.preprocessing.layout = input.layout;
    return recipe;
}

} // namespace

std::vector<std::string> recipeNames() {
    std::vector<std::string> names;
    for (const Recipe& recipe : builtInRecipes())
        names.push_back(recipe.name);
    return names;
}

Result<Recipe> chooseRecipe(const Program& program, std::string_view name) {
    return inFile(program.model->source, recipeFor(program, name));
}

} // namespace arenascope
