#pragma once

#include "engine/jobs/job.h"
#include "engine/vision/predictor.h"

namespace arenascope {

/// Compiles at the recipe's size, and for `usualBatch` where the model and the options leave the
/// batch open.
Result<Predictor> loadPredictor(const std::shared_ptr<const Model>& model, CompileOptions options,
                                const RecipeRequest& recipe, const JobControl& control,
                                Index usualBatch = 1);

} // namespace arenascope
