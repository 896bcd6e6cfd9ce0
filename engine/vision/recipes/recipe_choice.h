#pragma once

#include "engine/execute/program.h"
#include "engine/load/input_shapes.h"
#include "engine/vision/recipes/recipe.h"

namespace arenascope {

/// The keys of a model's metadata that hold its recipe, and that say that this was only a guess.
inline constexpr const char* kRecipeKey = "arenascope.recipe";
inline constexpr const char* kGuessedRecipeKey = "arenascope.recipe_is_guess";

/// `choice` is a built-in recipe's name, a file, or a recipe's JSON.
Result<Recipe> namedRecipe(std::string_view choice);
/// NAME.recipe.json, if there is one.
std::optional<std::filesystem::path> recipeFileBeside(const Model& model);

/// The one that `choice` names. If that is empty: the file beside the model, else the model's
/// metadata, else its config files, else a guess from its shapes. Fails if the model does not take
/// one image.
Result<Recipe> chooseRecipe(const Program& program, std::string_view choice = {});

/// `shapes`, with the recipe's size, or its range of sizes, for a height and a width that are still
/// open.
Result<ShapeChoices> withRecipeSize(const Model& model, std::string_view choice,
                                    ShapeChoices shapes);

} // namespace arenascope
