#pragma once

#include "engine/vision/decoders/outputs.h"

namespace arenascope {

/// The recipe that the model's metadata and the shapes of its outputs suggest. It says that it is
/// a guess, and `confirmGuess` has the last word on it.
Result<Recipe> guessRecipe(const ModelFacts& facts, DataType inputType);

/// The recipe that names and metadata suggest, which can be known before the input has a size.
std::optional<Recipe> recipeSuggestedByNames(const Model& model);

} // namespace arenascope
