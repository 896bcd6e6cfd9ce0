#pragma once

#include "engine/requests/request.h"
#include "engine/vision/predictor.h"

namespace arenascope::cli {

/// Opens and compiles the model, and prints what the user should know. It tries `usualBatch` where
/// the request names no batch.
Result<Predictor> loadPredictor(const PredictRequest& request, Index usualBatch);

} // namespace arenascope::cli
