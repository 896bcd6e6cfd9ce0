#pragma once

#include "engine/core/error.h"
#include "engine/vision/recipes/recipe.h"

namespace arenascope {

/// The built-in recipes, for a menu or a help text.
std::vector<std::string> recipeNames();
Result<Recipe> builtInRecipe(std::string_view name);

/// Reads a recipe's stored form. What it leaves out keeps its default, or its base's value; an
/// unknown key is an error. Its paths start from `folder`.
Result<Recipe> parseRecipe(std::string_view json, const std::filesystem::path& folder = {});
Result<Recipe> readRecipe(const std::filesystem::path& file);

/// The stored form, with every key that bears on the result. A negative `indent` gives one line.
std::string recipeJson(const Recipe& recipe, int indent = 2);
/// Replaces `file` in one step. Paths below its folder are written relative to it.
Status writeRecipe(const std::filesystem::path& file, const Recipe& recipe);

/// Refuses values that are out of range, by their keys.
Status checkRecipe(const Recipe& recipe);

} // namespace arenascope
