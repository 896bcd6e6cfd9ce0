#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// With torchvision's structure and weight names, and seeded weights.
Model seededResNet18(Index classes = 1000);
Model seededResNet50(Index classes = 1000);

} // namespace arenascope
