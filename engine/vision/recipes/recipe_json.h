#pragma once

#include "engine/vision/recipes/recipe.h"

namespace arenascope {

/// Reads a recipe's stored form. What it leaves out keeps its default; an unknown key is an error.
Result<Recipe> parseRecipe(std::string_view json);

} // namespace arenascope
