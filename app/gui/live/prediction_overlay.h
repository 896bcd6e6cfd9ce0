#pragma once

#include "engine/vision/prediction.h"
#include "widgets/overlay.h"

namespace arenascope {

/// What to draw over `frame`. Any thread may call it.
Overlay overlayOf(const Prediction& prediction, const Image& frame, bool untrained);

} // namespace arenascope
