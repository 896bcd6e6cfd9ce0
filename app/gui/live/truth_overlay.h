#pragma once

#include "engine/score/grade.h"
#include "widgets/overlay.h"

namespace arenascope {

/// Marks what is right and wrong in what `overlayOf` made of the prediction, and draws what it
/// missed.
void addTruth(Overlay& overlay, const Prediction& prediction, const PhotoTruth& truth,
              const Labels& labels, bool untrained);

/// Marks in the overlay of `prediction` where `other`, of the same task, answers otherwise.
void addDisagreements(Overlay& overlay, ResultKind task, const Prediction& prediction,
                      const Prediction& other, const Image& frame);

} // namespace arenascope
