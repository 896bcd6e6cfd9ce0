#pragma once

#include "engine/score/grade.h"
#include "widgets/overlay.h"

namespace arenascope {

/// Marks what is right and wrong in what `overlayOf` made of the prediction, and draws what it
/// missed.
void addTruth(Overlay& overlay, const Prediction& prediction, const PhotoTruth& truth,
              const Labels& labels, bool untrained);

} // namespace arenascope
