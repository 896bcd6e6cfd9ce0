#pragma once

#include "engine/vision/prediction.h"
#include "engine/vision/preprocess.h"

namespace arenascope {

/// How many landmarks a box needs for it.
Index landmarksFor(Alignment alignment);

/// Where the second model's input lies on the frame, for one box. Unless that model's images are
/// stretched, the crop grows to its proportions. It turns with a rotated box.
Affine cropOf(const Box& box, const SecondStage& second, const Preprocessor& preprocessor);

} // namespace arenascope
