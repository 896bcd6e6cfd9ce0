#pragma once

#include "engine/jobs/job.h"
#include "engine/vision/predictor.h"

namespace arenascope {

/// Compiles at the recipe's size, and for `usualBatch` where the model and the options leave the
/// batch open.
Result<Predictor> loadPredictor(const std::shared_ptr<const Model>& model, CompileOptions options,
                                const RecipeRequest& recipe, const JobControl& control,
                                Index usualBatch = 1);

/// One that names no file, so that it can be stored in a model.
std::string selfContainedRecipe(const Predictor& predictor);
/// The edits that store that form of a recipe in a model, which it must fit.
Result<ModelEdits::Texts> recipeMetadata(const std::shared_ptr<const Model>& model,
                                         const CompileOptions& options, const std::string& choice);

} // namespace arenascope
