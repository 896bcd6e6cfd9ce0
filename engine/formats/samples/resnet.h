#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// With torchvision's structure and weight names, and seeded weights.
Model seededResNet18();
Model seededResNet50();

} // namespace arenascope
